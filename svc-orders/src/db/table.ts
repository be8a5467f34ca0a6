/** A table whose rows are parts of one order or job. Its columns are its rows' fields, in snake case. */
export interface Table<Row> {
  name: string;
  /** Rows are read in this order. The first column names the order or the job. */
  key: (keyof Row & string)[];
}

export function columnOf(field: string): string {
  return field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** A row that PostgreSQL wrote as JSON. A column whose name ends in `_at` holds an instant. */
export function readRow(columns: object): object {
  const fields = Object.entries(columns).map(([column, value]: [string, unknown]) => [
    column.replace(/_(.)/g, (_match, letter: string) => letter.toUpperCase()),
    column.endsWith('_at') && typeof value === 'string' ? new Date(value).toISOString() : value,
  ]);
  return Object.fromEntries(fields) as object;
}

/** The statements that turn a table's rows from `before` into `after`, touching only those that differ. */
export function writeRows<Row extends object>(
  { name, key }: Table<Row>,
  before: Row[],
  after: Row[],
  bind: (value: string) => string,
): string[] {
  const keyOf = (row: Row): string => key.map((field) => row[field]).join();
  const had = new Map(before.map((row) => [keyOf(row), JSON.stringify(row)]));
  const kept = new Set(after.map(keyOf));
  const changed = after.filter((row) => had.get(keyOf(row)) !== JSON.stringify(row));
  const gone = before.filter((row) => !kept.has(keyOf(row)));

  function given(rows: Row[]): string {
    const columns = rows.map((row) =>
      Object.fromEntries(Object.entries(row).map(([field, value]) => [columnOf(field), value])),
    );
    return `json_populate_recordset(NULL::${name}, ${bind(JSON.stringify(columns))})`;
  }
  const keys = key.map(columnOf);
  const updates = Object.keys(changed[0] ?? {})
    .map(columnOf)
    .filter((column) => !keys.includes(column))
    .map((column) => `${column} = excluded.${column}`);
  return [
    changed.length > 0 &&
      `INSERT INTO ${name} SELECT * FROM ${given(changed)} ON CONFLICT (${keys.join()}) DO UPDATE SET ${updates.join()}`,
    gone.length > 0 &&
      `DELETE FROM ${name} WHERE (${keys.join()}) IN (SELECT ${keys.join()} FROM ${given(gone)})`,
  ].filter((statement) => statement !== false);
}
