import type { CustomerDetails, OrderDetails } from './details';
import type { Job, JobSnapshot } from './job';
import type { OrderPricing, OrderSnapshot } from './snapshot';

/** A job is paid in store. */
export function detailsOfJob(customer: CustomerDetails): OrderDetails {
  return { ...customer, paymentMethod: 'cash', deliveryMethod: null, shippingAddress: null };
}

export function collectedAt({ timeline }: Job): string | null {
  return timeline.find(({ state }) => state === 'collected')?.at ?? null;
}

/** A job that charges nothing sells its service once, for 0 lei, and ends as the job does. */
export function freeSale(
  job: Job,
  isCancelled: boolean,
): OrderPricing & Pick<OrderSnapshot, 'fulfilmentState'> {
  const free = { total: 0, vatRate: null, vat: 0 } as const;
  const service = { id: job.serviceId, sku: null, name: job.serviceName, imageUrl: job.imageUrl };
  const once = { line: 0, unitPrice: 0, quantity: 1, discount: 0, warrantyMonths: 0, ...free } as const;
  return {
    lines: [{ ...service, ...once, type: 'service', units: [], restocked: 0, bookingId: null }],
    delivery: free,
    total: 0,
    couponCode: null,
    cardOnlyAtCounter: false,
    fulfilmentState: isCancelled ? 'cancelled' : job.state === 'collected' ? 'picked_up' : 'open',
  };
}

/** Such a job has no order. Calls that take any number answer for it as for an order of 0 lei. */
export function asFreeOrder(snapshot: JobSnapshot): OrderSnapshot {
  const { id, revision, createdAt, holdId, cancelReason, customer, hasOrder: _hasOrder, ...job } = snapshot;
  const head = { id, revision, createdAt, holdId, cancelReason };
  return {
    ...head,
    ...freeSale(job, cancelReason !== null),
    kind: 'service',
    job,
    details: detailsOfJob(customer),
    paymentState: cancelReason ? 'unpaid' : 'paid',
    leftAt: collectedAt(job),
    handedOverAt: collectedAt(job),
    billingRevision: 0,
    paymentRevision: 0,
    amountPaid: 0,
    wasPaid: false,
    paidBy: null,
    fiscalReceipt: null,
    payBy: null,
    reminded: false,
    overdue: false,
    flags: [],
    refunds: [],
    returns: [],
    repairs: [],
    shipments: [],
  };
}
