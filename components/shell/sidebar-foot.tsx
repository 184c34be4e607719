// The foot of the sidebar: the workspace's own pages, who is working, and the theme.
import { NavigationLink } from "./navigation";
import { Signer } from "./signer";
import type { Theme } from "./theme";
import { ThemeToggle } from "./theme-toggle";

interface Props {
  workspace: string;
  isAdmin: boolean;
  signedIn: boolean;
  theme: Theme;
}

export function SidebarFoot({ workspace, isAdmin, signedIn, theme }: Props) {
  return (
    <div className="space-y-0.5 border-t p-2">
      <nav aria-label="Workspace" className="flex text-xs *:pl-2">
        <NavigationLink href={`/${workspace}/audit`}>Audit</NavigationLink>
        <NavigationLink href={`/${workspace}/connections`}>Connections</NavigationLink>
        {isAdmin && <NavigationLink href={`/${workspace}/access`}>Access</NavigationLink>}
      </nav>
      <div className="flex items-center gap-1">
        <Signer signedIn={signedIn} />
        <ThemeToggle initial={theme} />
      </div>
    </div>
  );
}
