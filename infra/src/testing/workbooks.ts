import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { escaped } from '../stand-ins/escaped';

/** A number may come with the format that Excel shows it in. */
export type WorkbookCell = string | number | { value: number; format: string };

export function zipOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

/** An .xlsx file of up to 26 columns, laid out as Excel does it: shared strings, and no empty cells. */
export function workbookOf(
  sheets: Record<string, WorkbookCell[][]>,
  replaced: Record<string, string | Buffer> = {},
): Promise<Buffer> {
  const strings: string[] = [];
  const formats = ['General'];
  const cellXml = (cell: WorkbookCell, place: string): string => {
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    if (typeof cell === 'object')
      return `<c r="${place}" s="${formats.push(cell.format) - 1}"><v>${cell.value}</v></c>`;
    return cell === '' ? '' : `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  };
  const each = <T>(items: T[], xml: (item: T, number: number) => string): string =>
    items.map((item, at) => xml(item, at + 1)).join('');
  const rowXml = (cells: WorkbookCell[], line: number): string =>
    `<row r="${line}">${each(cells, (cell, column) => cellXml(cell, String.fromCharCode(64 + column) + line))}</row>`;
  const names = Object.keys(sheets);
  return zipOf({
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${each(rows, rowXml)}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook><sheets>${each(names, (name, id) => `<sheet name="${escaped(name)}" r:id="rId${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(names, (_name, id) => `<Relationship Id="rId${id}" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${each(strings, (text) => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${each(formats, (code, id) => `<numFmt numFmtId="${163 + id}" formatCode="${escaped(code)}"/>`)}</numFmts><cellXfs>${each(formats, (_code, id) => `<xf numFmtId="${163 + id}"/>`)}</cellXfs></styleSheet>`,
    ...replaced,
  });
}
