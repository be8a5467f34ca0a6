import { takeTurn, type Sql } from '@rigshop/service-kit/database';
import { In } from 'typeorm';
import { recordFee, takeBackFee } from '../costs/credit-fee';
import { CreditParts, Credits, type CreditRow, type DecidedBy } from '../db/statements';
import { tieLines, untieLines } from '../payouts/payout-lines';

/** Whatever adds or decides credits takes turns on this, before it locks any account. */
export function lockCredits(sql: Sql): Promise<void> {
  return takeTurn(sql, 'bank credits');
}

/** The condition on `ledger` for a receipt that staff entered, that stands, and that no credit accounts for. */
export const IS_UNLINKED = `ledger.kind = 'receipt' AND ledger.charge IS NULL
  AND NOT EXISTS (SELECT FROM ledger AS correction WHERE correction.corrects_id = ledger.id)
  AND NOT EXISTS (SELECT FROM credit_parts WHERE payment_id = ledger.id)`;

/** What follows from a credit's parts once they are final: the parcels that it paid, and the fee that it came without. */
export async function closeCredit(
  sql: Sql,
  credit: Pick<CreditRow, 'id' | 'day'>,
  by: DecidedBy,
): Promise<void> {
  await tieLines(sql, credit);
  await recordFee(sql, credit.id, by);
}

/** Undoes `closeCredit`, and leaves the credit to a person. */
export async function waitAgain(sql: Sql, id: string, by: DecidedBy): Promise<void> {
  await untieLines(sql, id);
  await takeBackFee(sql, id, by);
  const wasDecided = { id, state: In(['settled', 'ignored']) };
  await sql.update(Credits, wasDecided, { state: 'waiting', caution: 'reopened', decidedBy: null });
}

/** The money of a receipt that is corrected still came, so its credit waits again, for a person. */
export async function releaseReceipt(sql: Sql, paymentId: string, by: DecidedBy): Promise<void> {
  const part = await sql.findOneBy(CreditParts, { paymentId });
  if (!part) return;
  await sql.delete(CreditParts, { paymentId });
  await waitAgain(sql, part.creditId, by);
}
