import { COURIER_NAMES, type CourierName, type Measure } from '@rigshop/contracts/couriers';
import type { LockerOffer } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import { values, type Sql } from '@rigshop/service-kit/database';
import { fitsLocker, takesRamburs } from '../places/locker-rules';
import { toLocker } from '../places/search-lockers';
import type { LockerRow } from '../places/tables';

/** Whether a cart can go to a locker at all, and to the chosen one. */
export async function offerLockers(
  sql: Sql,
  chosen: LockerRow | null,
  box: Measure,
  total: Bani,
): Promise<LockerOffer> {
  const couriers = await values<CourierName>(
    sql,
    'SELECT wanted FROM unnest($1::text[]) AS wanted WHERE EXISTS (SELECT FROM lockers WHERE courier = wanted)',
    [COURIER_NAMES],
  );
  const problem = couriers.length === 0 ? 'no_lockers' : 'too_big';
  const [length, width, height] = box.sides;
  return {
    problem: couriers.some((courier) => fitsLocker(courier, box)) ? null : problem,
    box: { grams: box.grams, length, width, height },
    chosen: chosen && {
      ...toLocker(chosen),
      fits: fitsLocker(chosen.courier, box),
      takesRamburs: takesRamburs(chosen, total),
    },
  };
}
