// Text as it may stand in a page that is written without React.

export const escaped = (text: string | number | null) =>
  String(text ?? "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
