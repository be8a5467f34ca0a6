import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { pipeline } from 'node:stream';
import type { ReadText } from './decode-text';
import {
  MAX_COLUMNS,
  tidyCell,
  tooManyColumns,
  tooManyRows,
  unreadable,
  type Row,
  type Sheet,
} from './sheet';

const DELIMITERS = [';', '\t', ',', '|'];
const SAMPLE_CHARACTERS = 32_768;
/** Excel writes a sheet's formatted but empty rows too, and has this many. */
const MAX_LINES = 1_048_576;

const FORMAT: Options = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true };

function toRow(cells: string[], line: number): Row {
  // `="0123"` is how an export keeps Excel from dropping the zero.
  return { line, cells: cells.map((cell) => tidyCell(cell.replace(/^="([^"]*)"$/, '$1'))) };
}

async function sampleOf(text: ReadText): Promise<string> {
  let sample = '';
  for await (const piece of text()) if ((sample += piece).length >= SAMPLE_CHARACTERS) break;
  return sample.slice(0, SAMPLE_CHARACTERS);
}

function chooseDelimiter(sample: string, rate: (rows: Row[]) => number): string {
  const declared = /^"?sep=(.)"?\s*[\r\n]/i.exec(sample)?.[1];
  if (declared && DELIMITERS.includes(declared)) return declared;
  const ratings = DELIMITERS.map((delimiter) => {
    const options = { ...FORMAT, delimiter, relax_quotes: true, skip_records_with_error: true, to: 100 };
    return rate(parseAtOnce(sample, options).map((cells, at) => toRow(cells, at + 1)));
  });
  return DELIMITERS[ratings.indexOf(Math.max(...ratings))] ?? ',';
}

function unclosedQuote(line: number): Error {
  return unreadable('file_unclosed_quote', `A quotation mark in row ${line} is never closed`, {
    line: String(line),
  });
}

async function* parseRows(text: ReadText, options: Options, maxRows: number): AsyncGenerator<Row> {
  let isEnded = true;
  async function* pieces(): AsyncGenerator<string> {
    for await (const piece of text()) {
      isEnded = /[\r\n]/.test(piece.slice(-1));
      yield piece;
    }
  }
  // A failure on either side is thrown where the records are read.
  const records = pipeline(pieces, parse({ ...FORMAT, ...options }), () => {});
  let line = 0;
  /** Held back until it is known whether it is the last. */
  let held: Row | undefined;
  try {
    for await (const cells of records as AsyncIterable<string[]>) {
      if (++line > MAX_LINES) throw tooManyRows(maxRows);
      if (cells.findLastIndex(Boolean) >= MAX_COLUMNS) throw tooManyColumns();
      // Read leniently, a quote that was left open ends at the next stray one, with the rows between inside it.
      if (options.relax_quotes && cells.some((cell) => /^"[^"]*[\r\n]/.test(cell))) throw unclosedQuote(line);
      if (held) yield held;
      held = cells.some((cell) => cell.trim() !== '') ? toRow(cells.slice(0, MAX_COLUMNS), line) : undefined;
    }
  } catch (error) {
    const isOpen = error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED';
    throw isOpen ? unclosedQuote(records.info.records + 1) : error;
  }
  if (held) yield isEnded ? held : { ...held, unended: true };
}

/** The file's one sheet, split by the delimiter that `rate` likes best. */
export async function openCsv(
  text: ReadText,
  rate: (rows: Row[]) => number,
  maxRows: number,
): Promise<Sheet> {
  const delimiter = chooseDelimiter(await sampleOf(text), rate);
  async function* rows(): AsyncGenerator<Row> {
    let lastGiven = 0;
    try {
      for await (const row of parseRows(text, { delimiter, trim: true }, maxRows)) {
        lastGiven = row.line;
        yield row;
      }
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // A file that was typed by hand has bare inch marks, as in `Monitor 27"`.
      for await (const row of parseRows(text, { delimiter, ltrim: true, relax_quotes: true }, maxRows))
        if (row.line > lastGiven) yield row;
    }
  }
  return { name: '', rows };
}
