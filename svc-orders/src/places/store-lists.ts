import type { CourierName } from '@rigshop/contracts/couriers';
import { readAddress } from '@rigshop/romania/address';
import { BUCHAREST, COUNTIES } from '@rigshop/romania/counties';
import type { Sql } from '@rigshop/service-kit/database';
import type { Locker, Town } from '../couriers/courier';
import { columnOf } from '../db/table';
import { lockerWords } from './locker-words';
import type { LockerRow, TownRow } from './tables';
import { townKey } from './town-key';

export type ListName = 'lockers' | 'towns';

function spaced(...texts: string[]): string {
  return ` ${lockerWords(texts.join(', ')).join(' ')} `;
}

export function toLockerRows(courier: CourierName, lockers: Locker[]): LockerRow[] {
  return lockers.map(({ id, name, address, postcode, takesRamburs }) => {
    const { street, city, county, countyCode } = address;
    // FAN lists no sectors, and a Bucharest postcode's second digit is its sector.
    const sector = address.sector ?? /^0([1-6])\d{4}$/.exec(postcode ?? '')?.[1];
    const town = countyCode === BUCHAREST ? `${county} ${sector ? `sector ${sector}` : ''}` : city;
    const texts = { townText: spaced(town), searchText: spaced(town, county, street, name, postcode ?? '') };
    return { id: `${courier}-${id}`, courier, name, address, postcode, takesRamburs, ...texts };
  });
}

export function toTownRows(courier: CourierName, towns: Town[]): TownRow[] {
  return towns.flatMap((town) => {
    const key = townKey(readAddress('', town.name, COUNTIES[town.countyCode] ?? ''));
    return key === null ? [] : { ...town, courier, key };
  });
}

/** A paged list can name an entry twice, when it shifts between two pages. */
export async function replaceList(
  sql: Sql,
  list: ListName,
  courier: CourierName,
  entries: object[],
): Promise<void> {
  const columns = entries.map((entry) =>
    Object.fromEntries(Object.entries(entry).map(([field, value]) => [columnOf(field), value])),
  );
  await sql.query(`DELETE FROM ${list} WHERE courier = $1`, [courier]);
  await sql.query(
    `INSERT INTO ${list} SELECT * FROM json_populate_recordset(NULL::${list}, $1) ON CONFLICT DO NOTHING`,
    [JSON.stringify(columns)],
  );
}
