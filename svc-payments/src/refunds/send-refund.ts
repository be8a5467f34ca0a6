import { minus } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { recordProviderFees } from '../costs/provider-fee';
import { Attempts, Refunds, type RefundRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { publishAccount, lockAccount } from '../ledger/book';
import { addEntry } from '../ledger/add-entry';
import type { RefundOutcome } from '../providers/provider';
import { sendOnce } from './send-once';

/** Its id, for as long as the outcome is unknown. A provider would answer a try after a clear failure with that failure. */
function keyOf({ id, tries }: RefundRow): string {
  return tries === 1 ? id : `${id}-${tries}`;
}

export function refundIdIn(key: string | null): string {
  return key?.slice(0, 36) ?? '';
}

/** The caller holds the account's lock. */
export async function completeRefund(sql: Sql, refund: RefundRow, now: Date): Promise<void> {
  const { id, orderId, method, amount, charge, providerId, recordedBy } = refund;
  await sql.update(Refunds, { id }, { state: 'completed', providerId, dueAt: null });
  // Lines that a coupon made free, or that were not yet paid for, are taken back with no money.
  if (amount === 0) return publishAccount(sql, orderId);
  await addEntry(sql, {
    orderId,
    kind: 'refund',
    method,
    amount: minus(0, amount),
    charge: charge && { ...charge, minor: -charge.minor },
    refundId: id,
    reference: providerId ?? refund.reference,
    recordedBy,
    recordedAt: now,
  });
}

async function askProvider(dependencies: Dependencies, refund: RefundRow): Promise<RefundOutcome> {
  const { database, providers } = dependencies;
  const { provider: name, chargeId } = await database.manager.findOneByOrFail(Attempts, {
    id: refund.attemptId ?? '',
  });
  // Keys that were replaced a moment ago would make a refund that the new ones cannot ask about.
  await providers.refresh();
  const provider = providers.get(name);
  if (!provider || !chargeId || !refund.charge) throw new Error(`The refund waits for the keys of ${name}`);
  if (refund.providerId && provider.inspectRefund) return provider.inspectRefund(refund.providerId);
  const request = { key: keyOf(refund), chargeId, charge: refund.charge };
  if (!provider.showsRefund) return provider.refund(request);
  return sendOnce(dependencies, refund, await provider.showsRefund(chargeId), () => provider.refund(request));
}

/** Any number of callers may do this at once: the key or the mark makes it one refund, and the lock one ledger row. */
export async function sendRefund(dependencies: Dependencies, id: string): Promise<void> {
  const { database, now } = dependencies;
  const refund = await database.manager.findOneBy(Refunds, { id, state: 'pending' });
  if (!refund) return;
  const outcome = await askProvider(dependencies, refund);

  await database.transaction(async (sql) => {
    await lockAccount(sql, refund.orderId);
    if (!(await sql.existsBy(Refunds, { id, state: 'pending', tries: refund.tries }))) return;
    if (outcome.state === 'failed') {
      await sql.update(Refunds, { id }, { ...outcome, dueAt: null });
      return publishAccount(sql, refund.orderId);
    }
    const { providerId, fees = [] } = outcome;
    await sql.update(Refunds, { id }, { providerId });
    if (outcome.state === 'pending') return;
    await completeRefund(sql, { ...refund, providerId }, now());
    const attempt = await sql.findOneByOrFail(Attempts, { id: refund.attemptId ?? '' });
    await recordProviderFees(sql, attempt, { fees, reference: providerId }, now());
  });
}
