import { orderRoutes } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { recordProviderFees } from '../costs/provider-fee';
import { Attempts, type AttemptRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { raiseAlert } from '../ledger/alerts';
import { lockAccount } from '../ledger/book';
import { addEntry } from '../ledger/add-entry';
import { formatSum, type Outcome, type Terms } from '../providers/provider';
import { isForOldTotal, LIVE, moveAttempt, takesOnlinePayment, type Move } from './transitions';

const MISMATCH = { state: 'failed', failure: 'mismatch' } as const;
const REVIEW_FAILED = { state: 'failed', failure: 'review' } as const;

function matches({ charge, reference }: AttemptRow, terms: Terms): boolean {
  return terms.minor === charge.minor && terms.currency === charge.currency && terms.reference === reference;
}

async function recordCharge(
  sql: Sql,
  attempt: AttemptRow,
  { terms, chargeId, fees }: Outcome & { state: 'paid' },
  now: Date,
): Promise<void> {
  const { id, orderId, method, amount, charge, provider } = attempt;
  if (!matches(attempt, terms)) {
    const detail = `${provider} ${chargeId}: ${formatSum(terms)}, ${terms.reference}`;
    // The alert comes first, so that the order never hears of a failure that invites a second payment.
    await raiseAlert(sql, { orderId, cause: id, kind: 'provider_mismatch', detail }, now);
    await moveAttempt(sql, attempt, { ...MISMATCH, chargeId }, now);
    return;
  }
  if (!(await moveAttempt(sql, attempt, { state: 'paid', chargeId, failure: null }, now))) return;
  await addEntry(sql, {
    orderId,
    kind: 'receipt',
    method,
    amount,
    charge,
    attemptId: id,
    reference: chargeId,
    recordedBy: provider,
    recordedAt: now,
  });
  await recordProviderFees(sql, attempt, { fees, reference: chargeId }, now);
}

/** Null when the answer changes nothing. */
function transitionFor(attempt: AttemptRow, outcome: Exclude<Outcome, { state: 'paid' }>): Move | null {
  if (outcome.state === 'approved') {
    if (!matches(attempt, outcome.terms)) return MISMATCH;
    return { state: attempt.closing ? 'closed' : 'capturing', failure: null };
  }
  if (outcome.state === 'closed') {
    if (attempt.state !== 'pending') return { state: 'closed' };
    return outcome.isForgotten ? null : REVIEW_FAILED;
  }
  const failure = 'failure' in outcome ? outcome.failure : null;
  return outcome.state === attempt.state && failure === attempt.failure
    ? null
    : { state: outcome.state, failure };
}

/**
 * Applies a provider's answer. Money counts whenever it is reported. Anything else counts only if the attempt
 * has not moved since the question, or a slow 'not paid yet' could reopen one that is being captured.
 */
function applyOutcome(
  { database, now }: Dependencies,
  asked: AttemptRow,
  outcome: Outcome,
): Promise<AttemptRow> {
  const { id, orderId } = asked;
  return database.transaction(async (sql) => {
    await lockAccount(sql, orderId);
    const attempt = await sql.findOneByOrFail(Attempts, { id });
    if (outcome.state === 'paid') await recordCharge(sql, attempt, outcome, now());
    else if (attempt.revision === asked.revision) {
      const move = transitionFor(attempt, outcome);
      if (move) await moveAttempt(sql, attempt, move, now());
      if (outcome.state === 'failed' && outcome.isOurs)
        await raiseAlert(
          sql,
          { orderId, cause: id, kind: 'provider_problem', detail: outcome.failure },
          now(),
        );
    }
    return sql.findOneByOrFail(Attempts, { id });
  });
}

/** A card can be approved just after its page was withdrawn. Only money counts here: nothing is captured or reopened. */
export async function settleEnded(dependencies: Dependencies, attempt: AttemptRow): Promise<AttemptRow> {
  const { provider, providerId, state, chargeId } = attempt;
  if (LIVE.includes(state) || providerId === null || chargeId !== null) return attempt;
  const outcome = await dependencies.providers.get(provider)?.inspect(providerId);
  return outcome?.state === 'paid' ? applyOutcome(dependencies, attempt, outcome) : attempt;
}

/** The one path from a provider to the ledger, for the buyer's return, webhooks and the reconciler, in any order and at once. */
export async function settleAttempt(dependencies: Dependencies, id: string): Promise<AttemptRow> {
  let attempt = await dependencies.database.manager.findOneByOrFail(Attempts, { id });
  const { state, providerId, orderId } = attempt;
  const provider = dependencies.providers.get(attempt.provider);
  if (!LIVE.includes(state)) return attempt;
  // Its link never reached the buyer, so there is nothing to ask.
  if (providerId === null) return applyOutcome(dependencies, attempt, { state: 'closed' });
  if (!provider) throw new Error(`The payment waits for the keys of ${attempt.provider}`);
  if (state === 'open' && attempt.closing)
    return applyOutcome(dependencies, attempt, (await provider.cancel?.(providerId)) ?? { state: 'closed' });

  const outcome = await provider.inspect(providerId);
  if (outcome.state !== 'approved' || !provider.capture) return applyOutcome(dependencies, attempt, outcome);
  if (state === 'open') {
    // A cancellation, an edit or a change to another way of paying, may still be on its way here as an event.
    const order = await dependencies.orders(orderRoutes.snapshot, { params: { orderId } });
    const wanted: Outcome =
      takesOnlinePayment(order) && !isForOldTotal(attempt, order) ? outcome : { state: 'closed' };
    attempt = await applyOutcome(dependencies, attempt, wanted);
  }
  // `capturing` is committed first, so a crash from here on leaves a row that blocks a second payment and is asked about.
  if (attempt.state !== 'capturing') return attempt;
  return applyOutcome(dependencies, attempt, await provider.capture(providerId, `${id}-capture`));
}
