import { COURIER_NAMES, type Measure } from '@rigshop/contracts/couriers';
import type { Locker, LockerQuery } from '@rigshop/contracts/orders';
import { toBani } from '@rigshop/money';
import { formatAddress } from '@rigshop/romania/address';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { collects, fitsLocker } from './locker-rules';
import { searchedWords } from './locker-words';
import type { LockerRow } from './tables';

type Listed = Pick<LockerRow, 'id' | 'courier' | 'name' | 'address'>;

export function toLocker({ id, courier, name, address }: Listed): Locker {
  return { id, courier, name, address: formatAddress(address) };
}

function boxOf({ grams = 0, length = 0, width = 0, height = 0 }: LockerQuery): Measure {
  const sides: Measure['sides'] = [length, width, height];
  return { grams, sides: sides.sort((a, b) => b - a) };
}

/** Each word must begin one of the locker's. The more of them name its town, and the more exactly, the sooner it comes. */
export async function searchLockers(sql: Sql, query: LockerQuery): Promise<Page<Locker>> {
  const ramburs = toBani(query.ramburs ?? 0);
  const couriers = COURIER_NAMES.filter(
    (name) => (query.courier ?? name) === name && fitsLocker(name, boxOf(query)) && collects(name, ramburs),
  );
  const words = searchedWords(query.search);
  const matching =
    'FROM lockers WHERE courier = ANY ($1) AND takes_ramburs >= $2 AND search_text LIKE ALL ($3)';
  const filters = [couriers, ramburs > 0, words.map((word) => `% ${word}%`)];
  const inTown = words.map(
    (_word, at) =>
      `(town_text LIKE '% ' || $${at + 6} || '%')::int + (town_text LIKE '% ' || $${at + 6} || ' %')::int`,
  );
  const [[total = 0], found] = await Promise.all([
    values<number>(sql, `SELECT count(*) ${matching}`, filters),
    rows<Listed>(
      sql,
      `SELECT id, courier, name, address ${matching}
       ORDER BY ${[...inTown, '0::int'].join(' + ')} DESC, town_text COLLATE "C", (address ->> 'street') COLLATE "C", id
       LIMIT $4 OFFSET $5`,
      [...filters, query.limit, query.offset, ...words],
    ),
  ]);
  return { rows: found.map(toLocker), total };
}
