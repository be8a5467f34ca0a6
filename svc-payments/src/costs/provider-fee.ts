import { PROVIDERS } from '@rigshop/contracts/payment-providers';
import { share, sum, type Bani } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { Costs } from '../db/costs';
import type { AttemptRow } from '../db/schema';
import { markMarginsDue } from '../margins/due-margins';
import type { ProviderFee } from '../providers/provider';

/** At the rate that the payment was made at. There is no rate for a third currency, so such a fee stays unknown. */
function feeInBani({ amount, charge }: Pick<AttemptRow, 'amount' | 'charge'>, fee: ProviderFee): Bani {
  if (fee.currency === charge.currency) return share(amount, fee.minor, charge.minor);
  return fee.currency === 'RON' ? (fee.minor as Bani) : 0;
}

/** In the transaction that enters the payment or the refund in the ledger, and so once. */
export async function recordProviderFees(
  sql: Sql,
  attempt: AttemptRow,
  { fees, reference }: { fees: ProviderFee[]; reference: string },
  now: Date,
): Promise<void> {
  const { orderId, provider } = attempt;
  const amount = sum(fees.map((fee) => feeInBani(attempt, fee)));
  if (amount === 0) return;
  const about = { payee: PROVIDERS[provider].name, reference, recordedBy: provider, recordedAt: now };
  await sql.insert(Costs, { ...about, orderId, kind: 'provider_fee', amount });
  await markMarginsDue(sql, [orderId]);
}
