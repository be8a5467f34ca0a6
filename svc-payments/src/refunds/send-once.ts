import { UNSURE_REFUND } from '@rigshop/contracts/payment-providers';
import { rows } from '@rigshop/service-kit/database';
import { Not } from 'typeorm';
import { Refunds, type RefundRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { ProviderError, type RefundOutcome } from '../providers/provider';

/** Longer than a call to a provider can take. */
const ON_ITS_WAY_MS = 30_000;

/** It was sent, and was not clearly refused. */
export function mayHaveGone({ sentAt, state, failure }: RefundRow): boolean {
  return sentAt !== null && (state !== 'failed' || failure === UNSURE_REFUND);
}

/**
 * For a provider that would pay a repeated refund twice. Each try is marked before it is sent, and is sent by the
 * one caller that marked it. If its reply is lost, the payment's status settles a first refund. Any other goes to
 * staff, who can look at the provider's site. `isShown` is what the provider has just said, so a refund waits
 * unsent while that is down. A backup may be older than a refund's mark, so nothing is sent until what was open in
 * a restored one has been gone through.
 */
export async function sendOnce(
  { database: { manager: sql }, now }: Dependencies,
  { id, tries, attemptId }: RefundRow,
  isShown: boolean,
  send: () => Promise<RefundOutcome>,
): Promise<RefundOutcome> {
  const isFirst = tries === 1 && !(await sql.existsBy(Refunds, { attemptId: attemptId ?? '', id: Not(id) }));
  const hasGone = isFirst && isShown;
  if (!hasGone) {
    const marked = await rows(
      sql,
      `UPDATE refunds SET sent_at = $3 WHERE id = $1 AND tries = $2 AND state = 'pending' AND sent_at IS NULL
         AND NOT EXISTS (SELECT FROM pause WHERE reconciled_at IS NULL) RETURNING id`,
      [id, tries, now()],
    );
    if (marked.length > 0) return send();
  }
  const { sentAt } = await sql.findOneByOrFail(Refunds, { id });
  if (sentAt && hasGone) return { state: 'completed', providerId: id };
  if (sentAt && now().getTime() - sentAt.getTime() < ON_ITS_WAY_MS)
    throw new ProviderError(null, 'The refund may still be on its way');
  // With no mark, it was made on the provider's site, or after the backup that this shop was restored from.
  return { state: 'failed', failure: UNSURE_REFUND };
}
