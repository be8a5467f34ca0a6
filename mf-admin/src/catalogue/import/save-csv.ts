import { saveFile } from '@rigshop/ui/document-action';

/** For Excel under Romanian settings. No cell starts with text from a file, so none can be a formula. */
export function saveCsv(name: string, rows: (string | number)[][]): void {
  const lines = rows.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(';'));
  saveFile(new File([`\ufeff${lines.join('\r\n')}\r\n`], name, { type: 'text/csv' }));
}
