import { serviceEditingRoutes } from '@rigshop/contracts/catalog';
import {
  serviceOrderRoutes,
  workshopRoutes,
  type BookedService,
  type ServiceOrderView,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { Cipher } from '@rigshop/service-kit/cipher';
import { grantOf, placerGrant } from '@rigshop/service-kit/grants';
import { GRANT_HEADER, GRANT_READING_HEADER, mayChange } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { rehold } from '../checkout/rehold';
import { senderOf } from '../checkout/sender';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { momentOf } from '../lifecycle/commit-change';
import type { Order } from '../lifecycle/order';
import { booking } from './book-service';
import { freeSlots, moveBooking } from './book-slot';
import { openClaim } from './claims';
import { openJob } from './open-job';
import { answerQuote } from './quoting';
import { asJob } from './transitions';
import { toServiceOrder } from './views';

function toView(order: Order, language: Language): ServiceOrderView {
  return { order: toServiceOrder(asJob(order), language), readOnly: false };
}

function toBooked(order: Order, language: Language): BookedService {
  return { id: order.id, orderId: order.id, ...toView(order, language) };
}

/** What a customer does at the workshop. */
export function workshopApi(server: Server, dependencies: Dependencies, cipher: Cipher): void {
  const { database, catalog, settings, now } = dependencies;

  serve(server, workshopRoutes.slots, async ({ query }) => {
    const service = await catalog(serviceEditingRoutes.read, { params: { id: query.serviceId } });
    const moment = { settings: await settings(service.settingsVersion), now: now() };
    return freeSlots(database.manager, query.date, service.durationMinutes, moment);
  });

  serve(server, serviceOrderRoutes.place, async ({ body, caller, language, reply }) => {
    const given = mayChange(caller, body.productOrderId ?? '')
      ? body
      : { ...body, productOrderId: undefined };
    const order = await openJob(dependencies, booking(given, senderOf(reply.request), language, cipher));
    void reply.header(GRANT_HEADER, placerGrant(order.id));
    return toBooked(order, order.details.language);
  });

  serve(server, serviceOrderRoutes.read, async ({ params: { orderId }, caller, language }) => ({
    ...toView(await readOrder(database.manager, orderId), language),
    readOnly: !mayChange(caller, orderId),
  }));

  serve(server, workshopRoutes.move, async ({ params, body, staff, language }) => {
    const moment = await momentOf(dependencies);
    return toView(
      await database.transaction((sql) => moveBooking(sql, params.orderId, body, moment, staff)),
      language,
    );
  });

  for (const [route, answer] of [
    [workshopRoutes.approve, 'approved'],
    [workshopRoutes.decline, 'declined'],
  ] as const) {
    serve(server, route, async ({ params, body, staff, language }) => {
      const wanted = answerQuote(body.quoteNumber, answer, await momentOf(dependencies));
      return toView(await rehold(dependencies, params.orderId, wanted, staff), language);
    });
  }

  // The job is granted as far as the order behind it is.
  serve(server, workshopRoutes.claim, async ({ params: { orderId }, body, caller, language, reply }) => {
    const order = await openClaim(dependencies, orderId, body, senderOf(reply.request), caller.staff);
    if (!caller.staff)
      void reply.header(mayChange(caller, orderId) ? GRANT_HEADER : GRANT_READING_HEADER, grantOf(order));
    return toBooked(order, language);
  });
}
