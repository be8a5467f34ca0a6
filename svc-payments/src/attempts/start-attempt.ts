import { orderRoutes, type OnlineMethod } from '@rigshop/contracts/orders';
import { ONLINE_METHODS } from '@rigshop/contracts/payment-providers';
import type { StartedPayment } from '@rigshop/contracts/payments';
import { ApiError } from '@rigshop/service-kit/errors';
import { setTimeout as sleep } from 'node:timers/promises';
import { Attempts, type AttemptRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { raiseAlert } from '../ledger/alerts';
import { lockAccount } from '../ledger/book';
import { toCharge } from '../ledger/views';
import { ProviderError } from '../providers/provider';
import { currencyOf } from './charges';
import { describeSale } from './describe-sale';
import { withinDeadline, providerUnavailable } from './deadline';
import { reserveAttempt, type AttemptRequest } from './reserve-attempt';
import { settleAttempt } from './settle-attempt';
import { isForOldTotal, moveAttempt, type Move } from './transitions';

const WAIT_MS = 200;
const MAX_ROUNDS = 60;

function toStarted({ providerId, orderId, url, charge }: AttemptRow): StartedPayment {
  return { id: providerId ?? '', orderId, url: url ?? '', charge: toCharge(charge) };
}

/** The link goes to the buyer only once it is stored as the order's one open attempt. */
async function create(
  dependencies: Dependencies,
  attempt: AttemptRow,
  { order, settings }: AttemptRequest,
): Promise<StartedPayment> {
  const { database, providers, publicUrl, now, log } = dependencies;
  const { id, orderId, reference, charge } = attempt;
  const { language } = order.details;
  const provider = providers.get(attempt.provider);
  const made = await provider
    ?.create({
      id,
      reference,
      charge,
      language,
      shopName: settings.shop.name,
      ...describeSale(order, attempt.amount),
      returnUrl: `${publicUrl}/api/orders/${orderId}/complete?attempt=${id}`,
      cancelUrl: `${publicUrl}/api/orders/${orderId}/cancel`,
    })
    .catch((err: unknown) => {
      log.warn({ err, id }, 'A payment could not be created');
      return { refusal: err instanceof ProviderError ? err.refusal : null };
    });
  const link = made && 'url' in made ? made : null;
  const refusal = made && 'refusal' in made ? made.refusal : null;

  // An edit's event closes the links that it finds, and may have come before this one was stored.
  const isOutdated =
    !!link &&
    isForOldTotal(attempt, await dependencies.orders(orderRoutes.snapshot, { params: { orderId } }));

  const moved = await database.transaction(async (sql) => {
    await lockAccount(sql, orderId);
    if (refusal)
      await raiseAlert(sql, { orderId, cause: refusal, kind: 'provider_problem', detail: refusal }, now());
    const current = await sql.findOneByOrFail(Attempts, { id });
    // Keys that were replaced meanwhile may be another account's, whose payments the shop would never hear of.
    const isWanted =
      !current.closing &&
      !isOutdated &&
      provider &&
      (await providers.isCurrent(sql, attempt.provider, provider));
    const move: Move = link && isWanted ? { state: 'open', ...link } : { state: 'closed' };
    return moveAttempt(sql, current, move, now());
  });
  if (moved?.state === 'open') return toStarted(moved);
  if (link) throw new ApiError(409, 'payment_superseded');
  if (!refusal) throw providerUnavailable();
  throw new ApiError(422, 'provider_refused');
}

async function getPaymentLink(dependencies: Dependencies, wanted: AttemptRequest): Promise<StartedPayment> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { next, attempt } = await dependencies.database.transaction((sql) =>
      reserveAttempt(sql, dependencies, wanted),
    );
    if (next === 'create') return create(dependencies, attempt, wanted);
    if (next === 'reuse') return toStarted(attempt);
    if (next === 'wait') await sleep(WAIT_MS);
    else {
      // While the last link may still be paid, no other is given out.
      const closed = await settleAttempt(dependencies, attempt.id).catch((error: unknown) => {
        if (!(error instanceof ProviderError)) throw error;
        throw attempt.provider === ONLINE_METHODS[wanted.method].provider
          ? providerUnavailable()
          : new ApiError(409, 'payment_checking');
      });
      if (closed.state === 'open' && next === 'renew') return toStarted(closed);
      if (closed.state === 'open') throw new ApiError(409, 'payment_checking');
    }
  }
  throw providerUnavailable();
}

export async function startAttempt(
  dependencies: Dependencies,
  orderId: string,
  { method, expectedCharge }: { method: OnlineMethod; expectedCharge?: number },
): Promise<StartedPayment> {
  const settings = await dependencies.settings();
  if (!currencyOf(dependencies, method, settings.payments))
    throw new ApiError(422, 'payment_method_unavailable');
  const order = await dependencies.orders(orderRoutes.beginPayment, {
    params: { orderId },
    body: { paymentMethod: method },
  });
  return withinDeadline(getPaymentLink(dependencies, { order, method, expectedCharge, settings }));
}
