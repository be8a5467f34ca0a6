import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';

/** Text stays text. A number is an amount, and keeps its decimals, from two to four. */
export type Cell = string | number | null;

const decimalComma = new Intl.NumberFormat('ro-RO', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 4,
  useGrouping: false,
  signDisplay: 'negative',
});

/** The apostrophe keeps a spreadsheet from running the text as a formula. */
function asText(text: string): string {
  return /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
}

/** A CSV that Excel opens by a double click under Romanian settings: a BOM, semicolons and decimal commas. Rows that go on with a file take no BOM. */
export function toRomanianCsv(rows: Cell[][], { bom = true } = {}): string {
  return stringify(rows, {
    bom,
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    cast: { number: (value) => decimalComma.format(value), string: asText },
  });
}

/** Each column's heading, with what it holds of a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export function tabulate<Row>(columns: Columns<Row>, rows: Row[]): Cell[][] {
  return [Object.keys(columns), ...rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)))];
}

const STREAMED_ROWS = 250;

async function* csvParts<Row>(columns: Columns<Row>, rows: Row[]): AsyncGenerator<string> {
  yield toRomanianCsv(tabulate(columns, []));
  for (let at = 0; at < rows.length; at += STREAMED_ROWS) {
    await setImmediate();
    yield toRomanianCsv(tabulate(columns, rows.slice(at, at + STREAMED_ROWS)).slice(1), { bom: false });
  }
}

/** For a long list. Other requests are served while it is written. */
export function streamRomanianCsv<Row>(columns: Columns<Row>, rows: Row[]): Readable {
  return Readable.from(csvParts(columns, rows), { objectMode: false });
}
