import {
  MAX_IMPORT_ROWS,
  type FileLayout,
  type ImportField,
  type ImportOptions,
} from '@rigshop/contracts/catalog';
import { thousandsMarkOf, type Mark } from '@rigshop/service-kit/read-amount';
import { readTable, type Table } from '@rigshop/service-kit/read-table';
import { eachYielding, type Progress } from '../in-batches';
import { AMOUNTS, cellsOf, layoutOf, readColumns, refuseUnclear, type Columns } from './columns';
import type { Entry, SourceRow } from './entry';
import { sheetEntries } from './formats/sheet';
import { shopifyEntries } from './formats/shopify';
import { wooCommerceEntries } from './formats/woocommerce';
import { isHeading, type Column } from './headings';
import { charactersIn, refuseAboveMemory } from './memory-limit';
import { Notes } from './notes';
import { termsInTitles } from './price-terms';
import { readDraft, type Draft, type Reading } from './read-draft';
import { MeasureReader } from './read-measures';

export const MARKS = { point: '.', comma: ',' } as const;

export interface ProductFile {
  layout: FileLayout;
  drafts: Draft[];
  notes: Notes;
}

export async function openFile(
  file: Buffer,
  options: ImportOptions,
): Promise<{ table: Table; columns: Columns }> {
  refuseAboveMemory(file.length);
  const table = await readTable(file, { isHeading, maxRows: MAX_IMPORT_ROWS, sheet: options.sheet });
  refuseAboveMemory(charactersIn(table));
  return { table, columns: readColumns(table, options.column) };
}

async function sourceRows(table: Table, columns: Columns, notes: Notes): Promise<SourceRow[]> {
  const specified = columns.meanings.flatMap((column, at) => (column === 'specification' ? [at] : []));
  const sources: SourceRow[] = [];
  await eachYielding(table.rows, (row) => {
    const specifications = specified.flatMap((at): SourceRow['specifications'] =>
      row.cells[at] ? [[columns.headings[at] ?? '', row.cells[at]]] : [],
    );
    if (row.overflows) notes.errors.push({ line: row.line, note: ['misaligned'] });
    else sources.push({ line: row.line, cells: cellsOf(row, columns), specifications });
  });
  return sources;
}

function entriesOf(rows: SourceRow[], { format, meanings }: Columns, notes: Notes, now: Date): Entry[] {
  if (format === 'woocommerce') return wooCommerceEntries(rows, notes, now);
  return format === 'shopify'
    ? shopifyEntries(rows, notes, meanings.includes('tracker'))
    : sheetEntries(rows, notes);
}

function readingOf(
  table: Table,
  { format, headings, meanings, borrowed }: Columns,
  { thousands }: ImportOptions,
  entries: Entry[],
): Reading {
  const headingOf = (field: ImportField): string => headings[meanings.indexOf(field)] || field;
  function markIn(columns: Column[]): Mark | undefined {
    if (thousands) return MARKS[thousands];
    const amounts = meanings.flatMap((column, at) => (column && columns.includes(column) ? [at] : []));
    const typed = table.rows.flatMap(({ cells, numeric, overflows }) =>
      amounts.flatMap((at) => (overflows || numeric?.includes(at) ? [] : (cells[at] ?? []))),
    );
    return thousandsMarkOf(new Set(typed));
  }
  return {
    headingOf,
    borrowed,
    thousands: markIn(AMOUNTS),
    // Costs are often pasted in from another program, so they prove nothing about the prices.
    costThousands: meanings.includes('cost') ? markIn([...AMOUNTS, 'cost']) : undefined,
    thousandsIsStated: thousands !== undefined,
    isExport: format !== 'sheet',
    terms: termsInTitles(table),
    measures: new MeasureReader(entries, headingOf),
  };
}

/** An export has dozens of columns that mean nothing here. In the owner's own sheet, each was put there on purpose. */
function noteWhatIsNotRead(layout: FileLayout, line: number, { column }: ImportOptions, notes: Notes): void {
  const unread = layout.columns.flatMap(({ heading, field, sample }, at) =>
    field === null && sample !== '' && !column.some(({ number }) => number === at + 1)
      ? [heading || `#${at + 1}`]
      : [],
  );
  if (layout.format === 'sheet' && unread.length > 0) notes.warn(line, 'column_not_read', unread.join(', '));
  if (layout.otherSheets.length > 0) notes.warn(line, 'sheet_not_read', layout.otherSheets.join(', '));
}

/** All that can be known of a file without the catalogue. */
export async function readProductFile(
  file: Buffer,
  options: ImportOptions,
  now: Date,
  progress?: Progress,
): Promise<ProductFile> {
  const { table, columns } = await openFile(file, options);
  refuseUnclear(columns);
  const notes = new Notes();
  const layout = layoutOf(table, columns);
  noteWhatIsNotRead(layout, table.header.line, options, notes);
  const entries = entriesOf(await sourceRows(table, columns, notes), columns, notes, now);
  const reading = readingOf(table, columns, options, entries);
  const drafts: Draft[] = [];
  async function read(entry: Entry): Promise<void> {
    const draft = await notes.attempt(entry.line, (warn) => readDraft(entry, reading, warn));
    if (draft) drafts.push(draft);
  }
  await eachYielding(entries, read, progress);
  return { layout, drafts, notes };
}
