import { decodeText } from './tables/decode-text';
import { readCsv } from './tables/read-csv';
import { readWorkbook, type Sheet } from './tables/read-workbook';
import { tooManyRows, unreadable, type Row } from './tables/sheet';

const MAX_TITLE_ROWS = 50;
const ZIP = '504b0304';
/** The container of an .xls file, and of any workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';

export interface TableRow extends Row {
  /** It has more cells than the header, as when `129,99` stands unquoted between commas. Do not trust its columns. */
  overflows: boolean;
}

export interface Table {
  /** What stands above the header, such as a title or an account number. */
  titles: Row[];
  header: Row;
  /** Without the empty ones and repeats of the header. A row may have fewer cells than the header. */
  rows: TableRow[];
  /** In a workbook: the sheet that was read, and the others that hold something. */
  sheet: string | null;
  otherSheets: string[];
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

async function readSheets(bytes: Buffer, options: TableOptions): Promise<Sheet[]> {
  const signature = bytes.toString('hex', 0, 4);
  const maxRows = options.maxRows + MAX_TITLE_ROWS;
  if (signature === COMPOUND_FILE) {
    throw unreadable(
      'file_old_excel',
      'This is an old .xls file, or has a password. Save it as .xlsx or CSV',
    );
  }
  const reading =
    signature === ZIP
      ? readWorkbook(bytes, maxRows)
      : readCsv(await decodeText(bytes), (rows) => findHeader(rows, options).rating, maxRows).then((rows) => [
          { name: '', rows },
        ]);
  return reading.catch((error: Error & { code?: string }) => {
    throw error.code === 'file_too_many_rows' ? tooManyRows(options.maxRows) : error;
  });
}

/**
 * Reads a CSV or .xlsx file as people really save it: any usual encoding, delimiter and line end, with titles
 * and empty rows. What cannot be read is a 422 whose code is a `FileFault`.
 */
export async function readTable(bytes: Buffer, options: TableOptions): Promise<Table> {
  const sheets = (await readSheets(bytes, options))
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.rows, options) }));
  const chosen =
    sheets.find(({ name }) => name === options.sheet) ??
    sheets.toSorted((a, b) => Math.floor(b.rating / 1000) - Math.floor(a.rating / 1000))[0];
  const header = chosen?.rows[chosen.at];
  if (!chosen || !header) throw unreadable('file_empty', 'The file is empty');

  const rows = chosen.rows
    .slice(chosen.at + 1)
    .filter(({ cells }) => header.cells.some((heading, at) => heading !== (cells[at] ?? '')));
  if (rows.length > options.maxRows) throw tooManyRows(options.maxRows);
  const width = header.cells.length;
  // Some programs end every row with a delimiter, but not the header.
  const allEndBlank =
    rows.length > 1 && rows.every(({ cells }) => cells.length === width + 1 && cells[width] === '');
  return {
    titles: chosen.rows.slice(0, chosen.at),
    header,
    rows: rows.map((row) => ({
      ...row,
      overflows: !row.numeric && !allEndBlank && row.cells.length > width,
    })),
    sheet: chosen.name || null,
    otherSheets: sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name),
  };
}
