// What a page directly under /WORKSPACE is given.

export interface WorkspacePageProps {
  params: Promise<{ workspace: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}
