const MAX_SERIAL_LENGTH = 60;

/** One to a line, as a barcode scanner types them, or between commas. */
export function parseSerials(typed: string): string[] {
  return typed
    .split(/[\n\r\t,;]/)
    .map((serial) => serial.trim())
    .filter(Boolean);
}

export function serialsProblem(typed: string, units: number): 'tooMany' | 'tooLong' | 'repeated' | null {
  const serials = parseSerials(typed);
  if (new Set(serials).size < serials.length) return 'repeated';
  if (serials.length > units) return 'tooMany';
  return serials.some(({ length }) => length > MAX_SERIAL_LENGTH) ? 'tooLong' : null;
}
