import { withScratchFile } from './scratch-file';
import { openText } from './tables/decode-text';
import { openCsv } from './tables/read-csv';
import { openWorkbook } from './tables/read-workbook';
import { StringsOnDisk, type SharedStrings } from './tables/shared-strings';
import { tooManyRows, unreadable, type Row, type Sheet } from './tables/sheet';
import { bytesAt, type Source } from './tables/source';

const MAX_TITLE_ROWS = 50;
/** The titles, the header, and enough rows to tell how the file writes them. */
const HEAD_ROWS = MAX_TITLE_ROWS + 200;
const ZIP = '504b0304';
/** The container of an .xls file, and of any workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';

export interface TableRow extends Row {
  /** It has more cells than the header, as when `129,99` stands unquoted between commas. Do not trust its columns. */
  overflows: boolean;
}

export interface TableHead {
  /** What stands above the header, such as a title or an account number. */
  titles: Row[];
  header: Row;
  /** In a workbook: the sheet that was read, and the others that hold something. */
  sheet: string | null;
  otherSheets: string[];
}

export interface Table extends TableHead {
  /** Without the empty ones and repeats of the header. A row may have fewer cells than the header. */
  rows: TableRow[];
}

export interface TableStream extends TableHead {
  /** The rows of a `Table`, read from the file anew at each call. A fault further down is thrown when it is met. */
  rows: () => AsyncGenerator<TableRow>;
}

export interface TableOptions {
  /** Whether the caller knows this text as a column's name. The header is the row with the most of them. */
  isHeading: (cell: string) => boolean;
  maxRows: number;
  /** The sheet to read. Otherwise it is the first of those with the best header. */
  sheet?: string;
}

/** Known headings count most. Between rows with as many, the fuller one wins, and then the earlier. */
function findHeader(rows: Row[], { isHeading }: TableOptions): { at: number; rating: number } {
  const ratings = rows.slice(0, MAX_TITLE_ROWS + 1).map(({ cells }) => {
    const filled = [...new Set(cells)].filter((cell) => /\p{L}/u.test(cell) && cell.length <= 200);
    const known = filled.filter(isHeading).length;
    return (filled.length > 1 ? known * 1000 : known) + filled.length;
  });
  const rating = Math.max(0, ...ratings);
  return { at: Math.max(ratings.indexOf(rating), 0), rating };
}

async function openSheets(source: Source, options: TableOptions, strings: SharedStrings): Promise<Sheet[]> {
  const signature = (await bytesAt(source, 0, 4)).toString('hex');
  if (signature === COMPOUND_FILE) {
    throw unreadable(
      'file_old_excel',
      'This is an old .xls file, or has a password. Save it as .xlsx or CSV',
    );
  }
  if (signature === ZIP) return openWorkbook(source, strings);
  return [await openCsv(await openText(source), (rows) => findHeader(rows, options).rating, options.maxRows)];
}

async function headOf(sheet: Sheet): Promise<Row[]> {
  const head: Row[] = [];
  for await (const row of sheet.rows()) if (head.push(row) === HEAD_ROWS) break;
  return head;
}

async function openTable(
  source: Source,
  options: TableOptions,
  strings: SharedStrings,
): Promise<TableStream> {
  const sheets = [];
  for (const sheet of await openSheets(source, options, strings)) {
    const head = await headOf(sheet);
    if (head.length > 0) sheets.push({ ...sheet, head, ...findHeader(head, options) });
  }
  const chosen =
    sheets.find(({ name }) => name === options.sheet) ??
    sheets.toSorted((a, b) => Math.floor(b.rating / 1000) - Math.floor(a.rating / 1000))[0];
  const header = chosen?.head[chosen.at];
  if (!chosen || !header) throw unreadable('file_empty', 'The file is empty');

  const { at: headerAt, rows: allRows } = chosen;
  const width = header.cells.length;
  const isData = ({ cells }: Row): boolean =>
    header.cells.some((heading, at) => heading !== (cells[at] ?? ''));
  const endsBlank = ({ cells }: Row): boolean => cells.length === width + 1 && cells[width] === '';
  // Some programs end every row with a delimiter, but not the header.
  const first = chosen.head.slice(headerAt + 1).filter(isData);
  const allEndBlank = first.length > 1 && first.every(endsBlank);

  async function* rows(): AsyncGenerator<TableRow> {
    let [seen, given, repeats] = [0, 0, 0];
    for await (const row of allRows()) {
      if (seen++ <= headerAt) continue;
      const isRepeat = !isData(row);
      if ((isRepeat ? ++repeats : ++given) > options.maxRows) throw tooManyRows(options.maxRows);
      if (isRepeat) continue;
      const overflows = !row.numeric && row.cells.length > width && !(allEndBlank && endsBlank(row));
      yield { ...row, overflows };
    }
  }
  return {
    titles: chosen.head.slice(0, headerAt),
    header,
    rows,
    sheet: chosen.name || null,
    otherSheets: sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name),
  };
}

/**
 * Reads a CSV or .xlsx file as people really save it: any usual encoding, delimiter and line end, with titles
 * and empty rows. What cannot be read is a 422 whose code is a `FileFault`.
 *
 * A file on disk is read in memory that does not grow with it. The table can be read until `work` ends.
 */
export async function streamTable<T>(
  source: Source,
  options: TableOptions,
  work: (table: TableStream) => Promise<T>,
): Promise<T> {
  if (Buffer.isBuffer(source)) return work(await openTable(source, options, []));
  return withScratchFile(async (scratch) =>
    work(await openTable(source, options, new StringsOnDisk(scratch))),
  );
}

/** The same, with all its rows at hand. */
export function readTable(bytes: Buffer, options: TableOptions): Promise<Table> {
  return streamTable(bytes, options, async (table) => {
    const rows: TableRow[] = [];
    for await (const row of table.rows()) rows.push(row);
    return { ...table, rows };
  });
}
