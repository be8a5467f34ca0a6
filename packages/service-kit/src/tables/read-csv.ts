import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { MAX_COLUMNS, tidyCell, tooManyColumns, tooManyRows, unreadable, type Row } from './sheet';

const DELIMITERS = [';', '\t', ',', '|'];
const SAMPLE_CHARACTERS = 32_768;
const CHUNK_BYTES = 32_768;
/** Excel writes a sheet's formatted but empty rows too, and has this many. */
const MAX_LINES = 1_048_576;

const FORMAT: Options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true };

function toRow(cells: string[], line: number): Row {
  // `="0123"` is how an export keeps Excel from dropping the zero.
  return { line, cells: cells.map((cell) => tidyCell(cell.replace(/^="([^"]*)"$/, '$1'))) };
}

function chooseDelimiter(text: string, rate: (rows: Row[]) => number): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const declared = /^"?sep=(.)"?\s*[\r\n]/i.exec(sample)?.[1];
  if (declared && DELIMITERS.includes(declared)) return declared;
  const ratings = DELIMITERS.map((delimiter) => {
    const options = { ...FORMAT, delimiter, relax_quotes: true, skip_records_with_error: true, to: 100 };
    return rate(parseAtOnce(sample, options).map((cells, at) => toRow(cells, at + 1)));
  });
  return DELIMITERS[ratings.indexOf(Math.max(...ratings))] ?? ',';
}

/** Other requests get their turn between chunks. */
async function* yieldingChunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield bytes.subarray(at, at + CHUNK_BYTES);
    await setImmediate();
  }
}

function unclosedQuote(line: number): Error {
  return unreadable('file_unclosed_quote', `A quotation mark in row ${line} is never closed`, {
    line: String(line),
  });
}

async function parseRows(bytes: Buffer, options: Options, maxRows: number): Promise<Row[]> {
  const rows: Row[] = [];
  const records = Readable.from(yieldingChunks(bytes)).pipe(parse({ ...FORMAT, ...options }));
  let line = 0;
  try {
    for await (const cells of records as AsyncIterable<string[]>) {
      if (++line > MAX_LINES || rows.length > maxRows) throw tooManyRows(maxRows);
      if (cells.findLastIndex(Boolean) >= MAX_COLUMNS) throw tooManyColumns();
      // Read leniently, a quote that was left open ends at the next stray one, with the rows between inside it.
      if (options.relax_quotes && cells.some((cell) => /^"[^"]*[\r\n]/.test(cell))) throw unclosedQuote(line);
      if (cells.some((cell) => cell.trim() !== '')) rows.push(toRow(cells.slice(0, MAX_COLUMNS), line));
    }
  } catch (error) {
    const isOpen = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw isOpen ? unclosedQuote(records.info.records + 1) : error;
  }
  return rows;
}

/** The rows that are not empty, split by the delimiter that `rate` likes best. */
export async function readCsv(text: string, rate: (rows: Row[]) => number, maxRows: number): Promise<Row[]> {
  const delimiter = chooseDelimiter(text, rate);
  const bytes = Buffer.from(text);
  try {
    return await parseRows(bytes, { delimiter, trim: true }, maxRows);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A file that was typed by hand has bare inch marks, as in `Monitor 27"`.
    return parseRows(bytes, { delimiter, ltrim: true, relax_quotes: true }, maxRows);
  }
}
