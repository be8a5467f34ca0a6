import { orderRoutes, type OrderSnapshot } from '@rigshop/contracts/orders';
import { sellsNothing } from '@rigshop/contracts/order-rules';
import { attemptRoutes } from '@rigshop/contracts/payments';
import { ApiError, notFound, unlessNotFound } from '@rigshop/service-kit/errors';
import { authorize, mayChange } from '@rigshop/service-kit/identity';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Attempts, type AttemptRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { availableMethods } from './charges';
import { withinDeadline } from './deadline';
import { paymentStatus } from './payment-status';
import { settleAttempt } from './settle-attempt';
import { startAttempt } from './start-attempt';

function isPartlyPaid(order: OrderSnapshot): boolean {
  return (
    order.flags.includes('partly_paid') || (order.paymentState === 'partly_paid' && !sellsNothing(order))
  );
}

/** A draft has no snapshot, and is passed over like any order that cannot be paid. */
async function latestUnpaid({ orders }: Dependencies, latestFirst: string[]): Promise<string> {
  for (const orderId of latestFirst) {
    const order = await orders(orderRoutes.snapshot, { params: { orderId } }).catch(unlessNotFound);
    if (order && (order.payBy !== null || isPartlyPaid(order))) return orderId;
  }
  throw notFound('Order');
}

export function attemptApi(server: Server, dependencies: Dependencies, { demo }: { demo: boolean }): void {
  const { database, settings, providers, log } = dependencies;

  /** Null when the provider gives no answer in time, which the reconciler then gets. */
  function trySettling({ id }: AttemptRow): Promise<AttemptRow | null> {
    return withinDeadline(settleAttempt(dependencies, id)).catch((err: unknown) => {
      log.warn({ err, id }, 'The outcome of a payment is not known yet');
      return null;
    });
  }

  serve(server, attemptRoutes.methods, async () => ({
    online: availableMethods(dependencies, (await settings()).payments),
    maxInstalments: dependencies.providers.get('netopia')?.maxInstalments ?? 0,
    demo,
  }));
  serve(server, attemptRoutes.status, ({ params }) => paymentStatus(dependencies, params.orderId));
  serve(server, attemptRoutes.start, ({ params, body }) => startAttempt(dependencies, params.orderId, body));

  // The buyer may come back in another browser, with no cookie, so the attempt's own id is what prompts the question.
  serve(server, attemptRoutes.complete, async ({ params: { orderId }, query, reply }) => {
    const attempts = await database.manager.find(Attempts, {
      where: { orderId },
      order: { position: 'ASC' },
    });
    const named = attempts.find(({ id, providerId }) => id === query.attempt || providerId === query.token);
    const settled = named && (await trySettling(named));
    const mustChoose =
      settled && ['open', 'failed', 'closed'].includes(settled.state) && named === attempts.at(-1);
    const page = mustChoose ? 'payment-options' : 'order-confirmation';
    void reply.header('location', `/${page}/${encodeURIComponent(orderId)}`);
  });

  serve(server, attemptRoutes.startPayPal, async ({ body, caller }) => {
    const orderId = body.orderId ?? (await latestUnpaid(dependencies, caller.orders));
    authorize('order', caller, orderId);
    return startAttempt(dependencies, orderId, { method: 'paypal' });
  });

  serve(server, attemptRoutes.capturePayPal, async ({ params, caller }) => {
    const attempt = await database.manager.findOneBy(Attempts, { provider: 'paypal', providerId: params.id });
    if (!attempt || !mayChange(caller, attempt.orderId)) throw notFound('Order');
    await trySettling(attempt);
    return paymentStatus(dependencies, attempt.orderId);
  });

  serve(server, attemptRoutes.setUpPayPal, async () => {
    const paypal = providers.get('paypal');
    if (!paypal?.clientToken) throw new ApiError(422, 'payment_method_unavailable');
    return { clientToken: await withinDeadline(paypal.clientToken()) };
  });
}
