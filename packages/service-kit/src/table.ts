import type { Paging } from '@rigshop/contracts/wire';
import { EntitySchema, type ColumnType, type EntitySchemaColumnOptions, type FindManyOptions } from 'typeorm';
import type { Sql } from './database';
import type { Page } from './serve';

/** `value` is never set: it carries the type. */
export type Column<Value> = EntitySchemaColumnOptions & { value?: [Value] };
type Row<Columns> = { [Field in keyof Columns]: Columns[Field] extends Column<infer Value> ? Value : never };

export type RowOf<Table> = Table extends EntitySchema<infer Fields> ? Fields : never;

function ofType<Widest>(type: ColumnType, array = false) {
  return <Value extends Widest = Widest>(
    options?: Partial<EntitySchemaColumnOptions>,
  ): Column<NoInfer<Value>> => ({ type, array, ...options });
}

/** Each takes a narrower type, as in `column.int<Bani>()`. */
export const column = {
  text: ofType<string>('text'),
  texts: ofType<string[]>('text', true),
  uuid: ofType<string>('uuid'),
  int: ofType<number>('int'),
  bigint: ofType<number>('bigint'),
  double: ofType<number>('double precision'),
  boolean: ofType<boolean>('boolean'),
  time: ofType<Date>('timestamptz'),
  json: ofType<object>('json'),
  jsonb: ofType<object>('jsonb'),
  bytes: ofType<Buffer>('bytea'),
};

export function nullable<Value>(options: Column<Value>): Column<Value | null> {
  return { ...options, nullable: true };
}

/** Gives TypeORM a table that a migration has made, and the compiler its row. The field `dueAt` is the column `due_at`. */
export function table<Columns extends Record<string, Column<unknown>>>(
  name: string,
  columns: Columns,
): EntitySchema<Row<Columns>> {
  const named = Object.entries(columns).map(([field, options]) => [
    field,
    { name: field.replace(/[A-Z]/g, '_$&').toLowerCase(), ...options },
  ]);
  return new EntitySchema<Row<Columns>>({ name, columns: Object.fromEntries(named) });
}

export async function pageOfTable<Fields extends object>(
  sql: Sql,
  from: EntitySchema<Fields>,
  { limit, offset }: Paging,
  options: FindManyOptions<Fields>,
): Promise<Page<Fields>> {
  const [rows, total] = await sql.findAndCount(from, { ...options, take: limit, skip: offset });
  return { rows, total };
}
