import { COURIERS, type CourierName, type Measure } from '@rigshop/contracts/couriers';
import { toBani, type Bani } from '@rigshop/money';
import { fitsIn } from '../shipments/measure-box';
import type { LockerRow } from './tables';

export function fitsLocker(courier: CourierName, box: Measure): boolean {
  return fitsIn(box, COURIERS[courier].locker);
}

export function collects(courier: CourierName, ramburs: Bani): boolean {
  const { maxRamburs } = COURIERS[courier];
  return maxRamburs === null || ramburs <= toBani(maxRamburs);
}

/** A locker takes no cash, so only one with a card reader collects anything. */
export function takesRamburs(locker: Pick<LockerRow, 'courier' | 'takesRamburs'>, ramburs: Bani): boolean {
  return ramburs === 0 || (locker.takesRamburs && collects(locker.courier, ramburs));
}
