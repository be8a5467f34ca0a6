import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { TableRow, TableStream } from '@rigshop/service-kit/read-table';
import { RowFault, type LineNote, type Note } from '../../import/notes';
import type { NoteCode } from '../../import/texts';
import { readOffer, type ListedOffer, type ListTerms } from './read-offer';
import { statedIn } from './terms';

const BATCH = 500;
const MAX_NOTES = 500;
const MAX_QUOTED = 200;

/** Faults that say that a value is not under its heading. */
const MISFITS: NoteCode[] = ['misaligned', 'unreadable_cost', 'not_a_currency', 'not_stock', 'no_code'];

/** How a file ends: with a line break, with a row that looks whole, or with one that lacks cells. */
export type Ending = 'break' | 'row' | 'short_row';

/** What reading a list's rows has shown. It does not grow with them. */
export interface Staged {
  rows: number;
  leftOut: number;
  errors: LineNote[];
  warnings: LineNote[];
  misfits: number;
  firstMisfit: number;
  /** Rows of a CSV file that were read though they have fewer cells than its header, and the first of them. */
  short: number;
  firstShort: number;
  /** Rows in a currency that is not the supplier's, and the first such currency. */
  foreign: number;
  foreignCurrency: string;
  /** Notes among the rows that deny the terms of the costs, by what they claim: a currency, or `vat`. */
  denials: Map<string, { row: number; text: string }>;
  ending: Ending;
  lastLine: number;
  /** Each column's first value. */
  samples: string[];
}

const CREATE_STAGE = `CREATE TEMP TABLE listed (
  line int, code text, name text, gtin text, maker_code text, brand text, category text,
  cost float8, unit_cost int, green_stamp float8, stock int, lead_days int) ON COMMIT DROP`;

function insertRows(sql: Sql, offers: ListedOffer[]): Promise<void> {
  return sql.query(
    `INSERT INTO listed SELECT * FROM json_to_recordset($1) AS given (
       line int, code text, name text, gtin text, "makerCode" text, brand text, category text,
       cost float8, "unitCost" int, "greenStamp" float8, stock int, "leadDays" int)`,
    [JSON.stringify(offers)],
  );
}

function keep(notes: LineNote[], line: number, [code, a, b]: Note): void {
  if (notes.length < MAX_NOTES)
    notes.push({ line, note: [code, a?.slice(0, MAX_QUOTED), b?.slice(0, MAX_QUOTED)] });
}

/** A footer is met after the costs were read, and may speak of only some of them, so it raises a doubt. */
function noteDenials(row: TableRow, terms: ListTerms, { denials }: Staged): void {
  const { currency = terms.currency, vatIncluded = terms.vatIncluded } = statedIn([row]);
  const note = { row: row.line, text: row.cells.join('').slice(0, MAX_QUOTED).toWellFormed() };
  if (currency !== terms.currency) denials.set(currency, note);
  if (vatIncluded !== terms.vatIncluded) denials.set('vat', note);
}

/** A code that stands twice is one offer where its rows agree, as for two warehouses. Otherwise neither is believed. */
async function dropRepeats(sql: Sql, staged: Staged): Promise<void> {
  await sql.query(`CREATE TEMP TABLE repeats ON COMMIT DROP AS
    SELECT code, min(line) AS first, max(stock) AS stock,
      min(cost) = max(cost) AND count(DISTINCT gtin) < 2 AND count(DISTINCT maker_code) < 2 AS agree
    FROM listed GROUP BY code HAVING count(*) > 1`);
  const disputed = 'FROM listed JOIN repeats USING (code) WHERE NOT agree';
  const [count = 0] = await values<number>(sql, `SELECT count(*) ${disputed}`);
  staged.leftOut += count;
  const first = `SELECT line, code ${disputed} ORDER BY line LIMIT ${MAX_NOTES}`;
  for (const { line, code } of await rows<{ line: number; code: string }>(sql, first))
    keep(staged.errors, line, ['repeated_code', code]);
  await sql.query(`
    DELETE FROM listed USING repeats WHERE listed.code = repeats.code AND (line > first OR NOT agree);
    UPDATE listed SET stock = repeats.stock FROM repeats WHERE listed.code = repeats.code`);
}

/** Fills the transaction's table `listed` with the rows that can be read, each code once. `signal` ends it. */
export async function stageRows(
  sql: Sql,
  table: TableStream,
  terms: ListTerms,
  signal: AbortSignal,
): Promise<Staged> {
  const staged: Staged = {
    rows: 0,
    leftOut: 0,
    errors: [],
    warnings: [],
    misfits: 0,
    firstMisfit: 0,
    short: 0,
    firstShort: 0,
    foreign: 0,
    foreignCurrency: '',
    denials: new Map(),
    ending: 'break',
    lastLine: 0,
    samples: terms.columns.map(() => ''),
  };
  /** Of the rows that have a cost: a list's sections and footers are short too. */
  let fewestCells = terms.columns.length;

  async function read(row: TableRow): Promise<ListedOffer | undefined> {
    let isMisfit = false;
    try {
      if (row.unended) staged.ending = row.cells.length < fewestCells ? 'short_row' : 'row';
      if (staged.ending === 'short_row') throw new RowFault('cut_row');
      const offer = await readOffer(row, terms, (...note) => {
        keep(staged.warnings, row.line, note);
        // Wrong check digits are common. Words and decimals are another column's.
        isMisfit ||= note[0] === 'not_a_gtin' && /\p{L}|\d[.,]\d\d?$/u.test(note[2] ?? '');
      });
      fewestCells = Math.min(fewestCells, row.cells.length);
      const isShort = !row.numeric && row.cells.length < terms.columns.length;
      if (isShort && staged.short++ === 0) staged.firstShort = row.line;
      return offer;
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      const [code, currency = ''] = error.note;
      staged.leftOut++;
      keep(staged.errors, row.line, error.note);
      isMisfit = MISFITS.includes(code);
      if (code === 'other_currency' && staged.foreign++ === 0) staged.foreignCurrency = currency;
      return undefined;
    } finally {
      if (isMisfit && staged.misfits++ === 0) staged.firstMisfit = row.line;
    }
  }

  await sql.query(CREATE_STAGE);
  const batch: ListedOffer[] = [];
  for await (const row of table.rows()) {
    signal.throwIfAborted();
    staged.rows++;
    staged.lastLine = row.line;
    // A section's title is no sample of the column that it stands in.
    const isTitle = row.cells.filter(Boolean).length === 1;
    if (isTitle) noteDenials(row, terms, staged);
    for (const [at, sample] of staged.samples.entries())
      if (sample === '' && !isTitle) staged.samples[at] = (row.cells[at] ?? '').slice(0, 80).toWellFormed();
    const offer = await read(row);
    if (offer && batch.push(offer) === BATCH) await insertRows(sql, batch.splice(0));
  }
  await insertRows(sql, batch);
  await dropRepeats(sql, staged);
  // The planner knows nothing of a temporary table by itself.
  await sql.query('ANALYZE listed');
  return staged;
}
