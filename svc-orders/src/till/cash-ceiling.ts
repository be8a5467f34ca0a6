import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderDetails, TillOrder } from '@rigshop/contracts/orders';
import { formatLei, plus, toBani } from '@rigshop/money';
import { phoneKeys } from '@rigshop/romania/phones';
import { codeKey } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { readOrders } from '../db/order-store';
import type { Order } from '../lifecycle/order';

/** A company is known by its tax number, and a person by their e-mail or phone. */
function marksOf({ company, email, phone }: OrderDetails): string[] {
  return company
    ? [`company ${codeKey(company.cui).replace(/^ro/i, '')}`]
    : [email, ...phoneKeys(phone)].filter(Boolean);
}

/** A sale above the ceiling takes no cash at all, and neither does one that would lift its buyer's day above it. */
export async function refuseCashAboveCeiling(
  sql: Sql,
  { details, cardOnlyAtCounter }: Order,
  { cash, cashToday }: Pick<TillOrder, 'cash' | 'cashToday'>,
  { payments }: Settings,
): Promise<void> {
  if (cash === 0) return;
  const marks = marksOf(details);
  const others = await readOrders(sql, marks.length > 0 ? cashToday.map(({ orderId }) => orderId) : []);
  const theirs = others.filter((other) => marksOf(other.details).some((mark) => marks.includes(mark)));
  const earlier = cashToday.filter(({ orderId }) => theirs.some(({ id }) => id === orderId));
  const ceiling = toBani(details.company ? payments.cashCeilingCompany : payments.cashCeilingPerson);
  if (!cardOnlyAtCounter && plus(cash, ...earlier.map(({ amount }) => amount)) <= ceiling) return;
  const message = `The law allows ${formatLei(ceiling)} a day in cash from this buyer, and no splitting`;
  throw new ApiError(422, 'cash_above_ceiling', message, { ceiling: formatLei(ceiling) });
}
