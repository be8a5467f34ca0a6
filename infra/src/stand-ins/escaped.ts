/** Text as it may stand in XML or HTML, between tags or in a double-quoted attribute. */
export function escaped(text: string | number): string {
  return String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
