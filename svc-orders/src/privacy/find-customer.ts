import { cuiOf } from '@rigshop/contracts/order-rules';
import { MAX_CUSTOMER_ORDERS, type Customer, type FoundCustomer } from '@rigshop/contracts/privacy';
import { phoneKeys } from '@rigshop/romania/phones';
import { values, type Sql } from '@rigshop/service-kit/database';
import { readOrders } from '../db/order-store';
import { flagsOf } from '../lifecycle/flags';
import type { Order } from '../lifecycle/order';
import { isInShop } from '../lifecycle/status';
import { findQuotesOf } from '../sales-quotes/privacy';
import { isWatched } from '../shipments/awb-state';
import { owesOnTerms } from '../terms/due-date';

/** The shop still needs to reach this customer, or to know whom it owes. */
function isUnfinished(order: Order): boolean {
  return (
    isInShop(order) ||
    order.fulfilmentState === 'shipped' ||
    owesOnTerms(order) ||
    order.awbs.some((awb) => isWatched(order, awb)) ||
    order.account.refunds.some(({ state }) => state === 'pending') ||
    flagsOf(order).some((flag) => flag !== 'billing_address_missing')
  );
}

function orderIdsOf(sql: Sql, people: Customer[]): Promise<string[]> {
  return values(
    sql,
    'SELECT id FROM order_listings WHERE email = ANY ($1) OR phone_keys && $2 ORDER BY created_at DESC LIMIT $3',
    [
      people.map(({ email }) => email),
      people.flatMap(({ phone = '' }) => phoneKeys(phone)),
      MAX_CUSTOMER_ORDERS,
    ],
  );
}

/** Only by what was typed. A family may share a phone, so orders that merely share one are counted and left out. */
export async function findCustomer(sql: Sql, { email, phone }: Customer): Promise<FoundCustomer> {
  const ids = await orderIdsOf(sql, [{ email, phone }]);
  const orders = await readOrders(sql, ids);
  const buyers = orders.map(({ details }) => details);
  const emails = [email, ...buyers.map((buyer) => buyer.email)];
  const related = await orderIdsOf(sql, [{ email }, ...buyers]);
  const messageIds = await values<string>(
    sql,
    'SELECT id FROM contact_messages WHERE email = ANY ($1) LIMIT $2',
    [emails, MAX_CUSTOMER_ORDERS],
  );
  return {
    orders: orders.map((order) => ({
      ...order,
      ...order.details,
      cui: cuiOf(order.details) ?? '',
      unfinished: isUnfinished(order),
    })),
    salesQuotes: await findQuotesOf(sql, {
      emails: emails.flatMap((each) => each ?? []),
      phoneKeys: phoneKeys(phone ?? ''),
      orderIds: ids,
    }),
    messageIds,
    otherOrders: related.filter((id) => !ids.includes(id)).length,
  };
}
