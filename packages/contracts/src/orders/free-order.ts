import type { CustomerDetails, OrderDetails } from './details';
import type { Job, JobSnapshot } from './job';
import type { OrderSnapshot } from './snapshot';

/** A job is paid in store. */
export function detailsOfJob(customer: CustomerDetails): OrderDetails {
  return { ...customer, paymentMethod: 'cash', deliveryMethod: null, shippingAddress: null };
}

export function collectedAt({ timeline }: Job): string | null {
  return timeline.find(({ state }) => state === 'collected')?.at ?? null;
}

/** A job that charges nothing has no order. Calls that take any number answer for it as for an order of 0 lei. */
export function asFreeOrder(snapshot: JobSnapshot): OrderSnapshot {
  const { id, revision, createdAt, holdId, cancelReason, customer, hasOrder: _hasOrder, ...job } = snapshot;
  const free = { total: 0, vatRate: null, vat: 0 } as const;
  const service = { id: job.serviceId, sku: null, name: job.serviceName, imageUrl: job.imageUrl };
  const once = { line: 0, unitPrice: 0, quantity: 1, discount: 0, warrantyMonths: 0, ...free } as const;
  return {
    id,
    kind: 'service',
    revision,
    createdAt,
    holdId,
    cancelReason,
    job,
    details: detailsOfJob(customer),
    lines: [{ ...service, ...once, type: 'service', units: [], restocked: 0, bookingId: null }],
    delivery: free,
    total: 0,
    couponCode: null,
    cardOnlyAtCounter: false,
    fulfilmentState: cancelReason ? 'cancelled' : job.state === 'collected' ? 'picked_up' : 'open',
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
