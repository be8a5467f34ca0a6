import { COURIER_NAMES } from '@rigshop/contracts/couriers';
import { strictEqual } from 'node:assert';
import { eventually } from './eventually';
import type { TestShop } from './open-shop';

/** Waits until a shop with couriers has read their lockers and towns. */
export function placesAreRead(shop: TestShop): Promise<void> {
  return eventually(async () => {
    const read = await shop.query('svc-orders', 'SELECT FROM place_lists WHERE refreshed_at IS NOT NULL');
    strictEqual(read.length, COURIER_NAMES.length);
  });
}
