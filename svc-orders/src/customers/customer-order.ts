import { hasLeft, isVoid } from '@rigshop/contracts/order-rules';
import { balanceOf, type Bani } from '@rigshop/money';
import { nationalNumber, phonesIn } from '@rigshop/romania/phones';
import type { Order } from '../lifecycle/order';
import { searchTextOf } from '../search/search-terms';
import { customerKeyOf, taxIdOf, type Buyer } from './customer-key';

/** A customer is all of these that share a key. No row stands for the customer, so no two checkouts wait for one. */
export interface CustomerOrder extends Pick<Order, 'id' | 'kind' | 'createdAt'> {
  customerKey: string;
  searchText: string;
  spent: Bani;
}

/** A row of an index holds 2,700 bytes, and folding turns some letters into many. */
const BEYOND_INDEX = /^(.{600}).+/su;

export function buyerTextOf(buyer: Buyer): string {
  const { fullName, company, email, phone } = buyer;
  const phones = phonesIn(phone).map((each) => nationalNumber(each.replace(/^40(?=\d{9}$)/, '+40')));
  const text = searchTextOf([fullName, company?.name], [email, ...phones, taxIdOf(buyer), company?.cui]);
  return text.replace(BEYOND_INDEX, '$1');
}

function spentOn(order: Order): Bani {
  if (isVoid(order) || !(order.wasPaid || hasLeft(order))) return 0;
  const takenOff = order.account.refunds.map(({ lines }) => ({ amount: 0 as const, lines }));
  return balanceOf(order.total, 0, takenOff).outstanding;
}

export function toCustomerOrder(order: Order): CustomerOrder | null {
  const { id, kind, createdAt, details } = order;
  const customerKey = customerKeyOf(details);
  if (customerKey === null) return null;
  return { id, kind, createdAt, customerKey, searchText: buyerTextOf(details), spent: spentOn(order) };
}
