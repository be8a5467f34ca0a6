import type { CourierName } from '@rigshop/contracts/couriers';
import type { Address } from '@rigshop/romania/address';
import { column, nullable, table, type RowOf } from '@rigshop/service-kit/table';

export const Lockers = table('lockers', {
  /** The courier's name, a dash, and its own id. */
  id: column.text({ primary: true }),
  courier: column.text<CourierName>(),
  name: column.text(),
  address: column.jsonb<Address>(),
  postcode: nullable(column.text()),
  takesRamburs: column.boolean(),
  /** Both hold a space before each word, so that a search can ask for a word's beginning. */
  townText: column.text(),
  searchText: column.text(),
});
export type LockerRow = RowOf<typeof Lockers>;

export const Towns = table('towns', {
  courier: column.text<CourierName>({ primary: true }),
  /** The courier's own. */
  id: column.text({ primary: true }),
  countyCode: column.text(),
  name: column.text(),
  postcode: nullable(column.text()),
  key: column.text(),
});
export type TownRow = RowOf<typeof Towns>;
