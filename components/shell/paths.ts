// The dashboard's addresses.

export function deskPath(workspace: string, desk: string, page = "queue"): string {
  return `/${workspace}/${desk}/${page}`;
}

/** `search` carries the list's filters along, so that "next" stays within the list that the analyst chose. */
export function recordPath(workspace: string, desk: string, id: string, search = ""): string {
  return `${deskPath(workspace, desk)}/${encodeURIComponent(id)}${search}`;
}

/** Next gives a page its path's segments still encoded. */
export function recordIdIn(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
