import { cuiOf } from '@rigshop/contracts/order-rules';
import type { CustomerDetails } from '@rigshop/contracts/orders';
import { cuiDigits } from '@rigshop/romania/identifiers';
import type { Sql } from '@rigshop/service-kit/database';
import { announce, recall, type Mode } from './memory';
import { request } from './requests';

/**
 * Has the buyer's CUI looked up, unless its answer is fresh. That answer may have come while the order was being
 * placed, too late for its price and too early to find it, so a new order hears it again.
 */
export async function checkBuyer(
  sql: Sql,
  buyer: CustomerDetails,
  isNew: boolean,
  mode: Mode,
): Promise<void> {
  const cui = cuiOf(buyer);
  if (!cui) return;
  const answer = await recall(sql, cui);
  if (!answer?.isFresh) await request(sql, cuiDigits(cui), 'order');
  else if (isNew) await announce(sql, answer, mode);
}
