import { ApiError } from '../errors';
import type { SharedStrings } from './shared-strings';
import { MAX_COLUMNS, tidyCell, tooManyColumns, unreadable, type Row, type Sheet } from './sheet';
import type { Source } from './source';
import { openZippedXml, readPart, type StreamPart } from './zipped-xml';

const MAX_SHEETS = 50;
const DAY_MS = 86_400_000;
const FOREIGN_CURRENCY = /[€$£]|\b(?:EUR|USD|GBP)/i;
/** The formats that Excel knows by number alone, as far as they change how a value reads. */
const BUILT_IN_FORMATS = new Map<number, string>([
  ...[2, 4, 7, 8, 39, 40, 43, 44].map((id) => [id, '0.00'] as const),
  ...[9, 10].map((id) => [id, '0%'] as const),
  ...[14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47].map((id) => [id, 'd'] as const),
]);

interface Format {
  bare: string;
  unit?: string;
}

const GENERAL: Format = { bare: '' };

interface Workbook {
  sheets: { name: string; path: string }[];
  strings: SharedStrings;
  /** By style. */
  formats: Format[];
  dayZero: number;
}

function unescaped(text: string): string {
  return tidyCell(
    text.replace(/_x([\da-f]{4})_/gi, (_all, hex: string) => String.fromCharCode(parseInt(hex, 16))),
  );
}

/** A format without its colours, padding and words. One that shows another currency is only that currency. */
function bareFormat(code: string): string {
  // `[$-418]` only names a locale, and `_€` is a gap as wide as the sign.
  const currency = FOREIGN_CURRENCY.exec(code.replace(/\[\$|_./g, ''))?.[0];
  return currency ?? code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');
}

/** Excel writes a word in quotation marks, or with a backslash before each letter. */
function formatOf(code: string): Format {
  const word = /[0#l](?:\\? )?("[^"]+"|(?:\\\p{L})+)$/u.exec(code.split(';')[0] ?? '')?.[1];
  return { bare: bareFormat(code), unit: word?.replace(/["\\]/g, '').trim() };
}

async function readFormats(zip: StreamPart): Promise<Format[]> {
  const known = new Map([...BUILT_IN_FORMATS].map(([id, bare]): [number, Format] => [id, { bare }]));
  const formats: Format[] = [];
  let ofCells = false;
  await readPart(zip, 'xl/styles.xml', {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmt') known.set(Number(numFmtId), formatOf(formatCode.slice(0, 255)));
      if (name === 'cellXfs') ofCells = true;
      if (name === 'xf' && ofCells) formats.push(known.get(Number(numFmtId)) ?? GENERAL);
    },
  });
  return formats;
}

async function readStrings(zip: StreamPart, strings: SharedStrings): Promise<void> {
  let runs = '';
  await readPart(zip, 'xl/sharedStrings.xml', {
    close(name, text) {
      if (name === 't') runs += text;
      if (name !== 'si') return;
      strings.push(unescaped(runs));
      runs = '';
    },
  });
}

async function readContents(zip: StreamPart, strings: SharedStrings): Promise<Workbook> {
  const paths = new Map<string | undefined, string>();
  await readPart(zip, 'xl/_rels/workbook.xml.rels', {
    open: (_name, { Id, Target = '' }) =>
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });
  const sheets: Workbook['sheets'] = [];
  let dayZero = Date.UTC(1899, 11, 30);
  await readPart(zip, 'xl/workbook.xml', {
    open(tag, { name = '', state = 'visible', date1904, ...rest }) {
      if (date1904 === '1' || date1904 === 'true') dayZero = Date.UTC(1904, 0, 1);
      const path = paths.get(Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1]);
      if (tag === 'sheet' && state === 'visible' && path) sheets.push({ name: unescaped(name), path });
    },
  });
  if (sheets.length === 0) throw new Error('There is no sheet');
  await readStrings(zip, strings);
  return { sheets, dayZero, strings, formats: await readFormats(zip) };
}

/** What the cell shows, where that is not the stored number: a `12.5` that Excel took for 12 May is no price. */
function shownAs(value: number, format: string, dayZero: number): string | undefined {
  if (FOREIGN_CURRENCY.test(format)) return `${plainNumber(value, '0.00')} ${format}`;
  if (/[dmyhs]/i.test(format))
    return new Date(dayZero + Math.round(value * DAY_MS)).toJSON()?.slice(0, 19).replace('T00:00:00', '');
  if (format.includes('%')) return `${Number((value * 100).toPrecision(15))}%`;
  return /^0{2,}$/.test(format) && Number.isInteger(value)
    ? String(value).padStart(format.length, '0')
    : undefined;
}

/** Excel keeps fifteen digits. A computed price that is shown with two decimals counts as it is shown. */
function plainNumber(value: number, format: string): string {
  const rounded = /\.00(?![0#])/.test(format)
    ? Math.round(Number((value * 100).toPrecision(15))) / 100
    : value;
  return String(Number(rounded.toPrecision(15)));
}

function asRefusal(error: unknown): ApiError {
  return error instanceof ApiError
    ? error
    : unreadable('file_not_a_table', 'This is not a whole Excel workbook. Save it again as .xlsx or CSV');
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]+/.exec(reference)?.[0] ?? 'A';
  return Array.from(letters).reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

async function* readRows(zip: StreamPart, path: string, book: Workbook): AsyncGenerator<Row> {
  const rows: Row[] = [];
  let row: Row & { numeric: number[] } = { line: 0, cells: [], numeric: [] };
  let cell = { column: -1, type: 'n', format: GENERAL, stored: '' };

  function textOfCell(): string {
    const { type, stored, format, column } = cell;
    if (stored === '') return '';
    if (type === 's') return (/^\s*\d+\s*$/.test(stored) && book.strings.at(Number(stored))) || '';
    if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
    if (type !== 'n') return unescaped(stored);
    const shown = shownAs(Number(stored), format.bare, book.dayZero);
    if (shown === undefined) row.numeric.push(column);
    if (format.unit) (row.units ??= {})[column] = format.unit;
    return shown ?? plainNumber(Number(stored), format.bare);
  }

  const chunks = zip(path, {
    open(name, { r, t = 'n', s = '0' }) {
      if (name === 'row') {
        row = { line: Number(r) || row.line + 1, cells: [], numeric: [] };
        cell.column = -1;
      }
      if (name === 'c')
        cell = {
          column: r ? columnOf(r) : cell.column + 1,
          type: t,
          format: book.formats[Number(s)] ?? GENERAL,
          stored: '',
        };
    },
    close(name, stored) {
      if (name === 'v' || name === 't') cell.stored += stored;
      const text = name === 'c' ? textOfCell() : '';
      if (text !== '' && cell.column >= MAX_COLUMNS) throw tooManyColumns();
      if (text !== '') row.cells[cell.column] = text;
      if (name !== 'row' || row.cells.length === 0) return;
      rows.push({ ...row, cells: Array.from(row.cells, (each: string | undefined) => each ?? '') });
    },
  });
  try {
    for await (const _chunk of chunks) yield* rows.splice(0);
  } catch (error) {
    throw asRefusal(error);
  }
}

/**
 * The visible sheets of an .xlsx file. It is streamed, so its limits hold before memory is spent on it.
 * No library does it: see "Libraries" in docs/development.md.
 */
export async function openWorkbook(source: Source, strings: SharedStrings): Promise<Sheet[]> {
  try {
    const zip = await openZippedXml(source);
    const book = await readContents(zip, strings);
    return book.sheets
      .slice(0, MAX_SHEETS)
      .map(({ name, path }) => ({ name, rows: () => readRows(zip, path, book) }));
  } catch (error) {
    throw asRefusal(error);
  }
}
