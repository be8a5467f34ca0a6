import { takeTurn, type Sql } from '@rigshop/service-kit/database';
import { CreditParts, Credits } from '../db/statements';

/** Whatever adds or decides credits takes turns on this, before it locks any account. */
export function lockCredits(sql: Sql): Promise<void> {
  return takeTurn(sql, 'bank credits');
}

/** The condition on `ledger` for a receipt that staff entered, that stands, and that no credit accounts for. */
export const IS_UNLINKED = `ledger.kind = 'receipt' AND ledger.charge IS NULL
  AND NOT EXISTS (SELECT FROM ledger AS correction WHERE correction.corrects_id = ledger.id)
  AND NOT EXISTS (SELECT FROM credit_parts WHERE payment_id = ledger.id)`;

/** The money of a receipt that is corrected still came, so its credit waits again, for a person. */
export async function releaseReceipt(sql: Sql, paymentId: string): Promise<void> {
  const part = await sql.findOneBy(CreditParts, { paymentId });
  if (!part) return;
  await sql.delete(CreditParts, { paymentId });
  await sql.update(
    Credits,
    { id: part.creditId },
    { state: 'waiting', caution: 'reopened', decidedBy: null },
  );
}
