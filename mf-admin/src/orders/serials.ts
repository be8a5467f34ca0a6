import type { BodyOf } from '@rigshop/shell-api/client';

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

/** Names only the lines whose text was changed. */
export function serialsEdit(
  opened: { line: number; serials: string[] }[],
  typed: string[],
): BodyOf<'POST /admin/service-orders/:orderId/serials'> {
  const changed = opened
    .map(({ line, serials }, position) => ({ line, serials, text: typed[position] ?? '' }))
    .filter(({ serials, text }) => text !== serials.join('\n'));
  return {
    serials: changed.map(({ line, text }) => ({ line, serials: parseSerials(text) })),
    was: { serials: Object.fromEntries(changed.map(({ line, serials }) => [line, serials])) },
  };
}
