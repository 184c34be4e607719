"use client";
// Chooses light, dark, or whichever the system uses.
import { Check, Monitor, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { type Theme, THEME_COOKIE, THEMES } from "./theme";

const LOOKS = {
  system: { label: "As the system", Icon: Monitor },
  light: { label: "Light", Icon: Sun },
  dark: { label: "Dark", Icon: Moon },
};
const YEAR_SECONDS = 365 * 24 * 3600;

export function ThemeToggle({ initial }: { initial: Theme }) {
  const [chosen, setChosen] = useState(initial);
  const { Icon } = LOOKS[chosen];
  function choose(theme: Theme) {
    document.documentElement.dataset.theme = theme;
    document.cookie = `${THEME_COOKIE}=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    setChosen(theme);
  }
  return (
    <Menu
      trigger={
        <Button variant="ghost" size="icon" aria-label="Theme" title="Theme">
          <Icon />
        </Button>
      }
    >
      {THEMES.map((theme) => (
        <MenuItem key={theme} role="menuitemradio" aria-checked={theme === chosen} onSelect={() => choose(theme)}>
          <Check className={theme === chosen ? undefined : "invisible"} />
          {LOOKS[theme].label}
        </MenuItem>
      ))}
    </Menu>
  );
}
