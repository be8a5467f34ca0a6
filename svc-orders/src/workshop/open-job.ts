import { serviceEditingRoutes, type PricedLine } from '@rigshop/contracts/catalog';
import type { NewIntake, OrderDetails, OrderPricing } from '@rigshop/contracts/orders';
import { toBani, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { refusePastBookingCaps } from '../checkout/client-caps';
import { holdIdOf, openCheckout, type CheckoutRequest } from '../checkout/open-checkout';
import { commitOrder, orAbandon, refuseUnlessAwaited } from '../checkout/place-order';
import { priceOrder } from '../checkout/price-order';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import type { Moment } from '../lifecycle/fulfilling';
import { newOrder } from '../lifecycle/new-order';
import type { JobRecord, Order } from '../lifecycle/order';
import { NO_SLOT, takeSlot } from './book-slot';

export interface NewJob extends Partial<Pick<JobRecord, 'pcPrice' | 'licenseKey' | 'claim'>> {
  request: CheckoutRequest;
  details: OrderDetails;
  serviceId: number;
  slot?: string;
  /** For a device that is already on the counter. */
  intake?: NewIntake;
  /** What else is written in the job's transaction. */
  alongside?: (sql: Sql, order: Order) => Promise<unknown>;
}

/** A repair is a service, and the parts that it fits are taxed with it. So a job is never reverse charged. */
export function priceJob(
  lines: PricedLine[],
  { company }: OrderDetails,
  { settings, now }: Moment,
): OrderPricing {
  const buyer = { deliveryMethod: null, countyCode: null, isCompany: company !== null };
  return priceOrder(lines, buyer, settings, dayOf(now));
}

export function labourLine(serviceId: number, name: PricedLine['name'], unitPrice: Bani): PricedLine {
  const service = { id: serviceId, sku: null, name, imageUrl: null };
  return { ...service, type: 'service', unitPrice, quantity: 1, warrantyMonths: 0 };
}

/** A job takes its number from the same checkouts as an order, so the two never clash. */
export async function openJob(dependencies: Dependencies, wanted: NewJob): Promise<Order> {
  const { database, catalog } = dependencies;
  const { details, serviceId, intake, request, claim = null, pcPrice = null, licenseKey = null } = wanted;
  const { id, isRepeat } = await openCheckout(dependencies, request);
  const { client } = request;
  if (isRepeat) return readOrder(database.manager, id);

  const placing = { id, holdSequence: 1 };
  return orAbandon(dependencies, placing, async () => {
    const service = await catalog(serviceEditingRoutes.read, { params: { id: serviceId } });
    if (!service.published && !intake && !claim) throw notFound('Service');
    const settings = await dependencies.settings(service.settingsVersion);
    const now = dependencies.now();
    const serviceName = claim ? { ro: 'Solicitare de garanție', en: 'Warranty claim' } : service.name;
    const line = {
      ...labourLine(serviceId, serviceName, claim ? 0 : toBani(service.price)),
      imageUrl: service.imageUrl,
    };
    const minutes = service.durationMinutes;
    const [state, at] = [intake ? ('received' as const) : ('scheduled' as const), now.toISOString()];

    return database.transaction(async (sql) => {
      const job: JobRecord = {
        ...(wanted.slot ? await takeSlot(sql, wanted.slot, minutes, { settings, now }, id) : NO_SLOT),
        serviceId,
        serviceName,
        imageUrl: service.imageUrl,
        minutes,
        state,
        slotRevision: 0,
        reminded: false,
        intake: intake ? { ...intake, receivedAt: at } : null,
        quote: null,
        claim,
        timeline: [{ at, state, note: '' }],
        pcPrice,
        licenseKey,
      };
      const pricing = priceJob([line], details, { settings, now });
      const order = newOrder(
        { id, holdId: holdIdOf(placing), details, ...pricing, job, client, createdAt: at },
        null,
      );
      if (client) await refusePastBookingCaps(sql, client, { id, hasSlot: job.slot !== null });
      await commitOrder(sql, placing, order);
      await wanted.alongside?.(sql, order);
      refuseUnlessAwaited(request);
      return order;
    });
  });
}
