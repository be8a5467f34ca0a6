import type { Settings } from '@rigshop/contracts/catalog';
import type { TermsOffer } from '@rigshop/contracts/orders';
import { minus, most, toRon, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { COMPANY, taxIdOf } from '../customers/customer-key';
import type { Decision, Order } from '../lifecycle/order';
import { refuseUnusableMethod } from '../lifecycle/paying';
import { balance, isInShop } from '../lifecycle/status';
import { extend } from '../lifecycle/term';
import { readTerms, toCompanyTerms, type StoredTerms } from './company-terms';
import { creditUsedBy } from './credit-limit';
import { FINISHED_JOB_STATES } from './due-date';

/** An AWB that is being made has already told the courier what to collect. */
function isAtRest(order: Order): boolean {
  return isInShop(order) && order.awbs.every(({ state }) => state !== 'making');
}

function mayGrant(order: Order): boolean {
  const { job, paymentTerms } = order;
  const isReady = !job || FINISHED_JOB_STATES.includes(job.state);
  return !paymentTerms && isReady && isAtRest(order) && balance(order).outstanding > 0;
}

/** Goods whose AWB was cancelled are back in the shop, but their invoice has its due date. */
function mayRevoke(order: Order): boolean {
  return order.paymentTerms?.dueOn === null && isAtRest(order);
}

/** `changeOrder` checks the limit. Cash becomes a transfer, so that no courier is sent to collect it. */
export function grantTerms(terms: StoredTerms | null, settings: Settings): Decision {
  return (order) => {
    if (order.paymentTerms) return null;
    if (!terms) throw new ApiError(409, 'company_has_no_terms');
    if (!mayGrant(order))
      throw new ApiError(
        409,
        'step_not_allowed',
        'Only an unpaid order or a finished job that is still in the shop goes on terms',
      );
    if (!order.details.billingAddress) throw new ApiError(409, 'terms_need_billing_address');
    const details = { ...order.details, paymentMethod: 'banktransfer' } as const;
    refuseUnusableMethod({ ...order, details }, settings);
    return {
      event: 'updated',
      fields: {
        details,
        paymentTerms: { days: terms.days, dueOn: null, isPastDue: false },
        ...(order.fulfilmentState === 'confirmed' && { fulfilmentState: 'open' }),
      },
    };
  };
}

/** The buyer gets the usual time to pay anew, or the order would expire at once. */
export function revokeTerms({ expiry }: Settings, now: Date): Decision {
  return (order) => {
    if (!order.paymentTerms) return null;
    if (!mayRevoke(order)) throw new ApiError(409, 'step_not_allowed', 'This order has been sent on terms');
    const term = order.job ? order.term : extend(order.term, expiry[order.details.paymentMethod], now);
    return { event: 'updated', fields: { paymentTerms: null, term } };
  };
}

export async function readTermsOffer(sql: Sql, order: Order, today: Day): Promise<TermsOffer> {
  const taxId = taxIdOf(order.details) ?? '';
  const terms = await readTerms(sql, taxId);
  const [overdue = 0] = await values<Bani>(
    sql,
    'SELECT coalesce(sum(amount), 0)::bigint FROM order_debts WHERE debtor = $1 AND due_on < $2',
    [COMPANY + taxId, today],
  );
  return {
    terms: terms && toCompanyTerms(terms),
    available: toRon(terms ? most(minus(terms.creditLimit, await creditUsedBy(sql, taxId, order.id)), 0) : 0),
    overdue: toRon(overdue),
    mayGrant: mayGrant(order),
    mayRevoke: mayRevoke(order),
  };
}
