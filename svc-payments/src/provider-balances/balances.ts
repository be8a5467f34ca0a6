import { agesOf, PAYOUT_DAYS } from '@rigshop/contracts/debt-ages';
import type { StaffMember } from '@rigshop/contracts/gateway';
import {
  ONLINE_METHOD_NAMES,
  ONLINE_METHODS,
  PROVIDER_NAMES,
  type ProviderName,
} from '@rigshop/contracts/payment-providers';
import type { ProviderBalance, ProviderEntry } from '@rigshop/contracts/payments';
import type { Paging } from '@rigshop/contracts/wire';
import { toRon, type Bani } from '@rigshop/money';
import { addDays, instantOf, type Day } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { invalid } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';

/** Stands for the last payout of a provider of which none is known. */
const BEFORE_ANY_SALE = '2000-01-01';

/** A row that staff entered has no charge: that money did not pass through the shop's account with the provider. */
const UNPAID = 'FROM ledger WHERE charge IS NOT NULL AND method = ANY ($1) AND day > $2';

function methodsOf(provider: ProviderName): string[] {
  return ONLINE_METHOD_NAMES.filter((method) => ONLINE_METHODS[method].provider === provider);
}

async function paidThroughOf(sql: Sql, provider: ProviderName): Promise<Day | null> {
  const [day = null] = await values<Day>(
    sql,
    'SELECT paid_through::text FROM provider_payouts WHERE provider = $1',
    [provider],
  );
  return day;
}

/** None for a provider that has never taken money. */
async function balanceOf(sql: Sql, provider: ProviderName, today: Day): Promise<ProviderBalance[]> {
  const paidThrough = await paidThroughOf(sql, provider);
  const since = paidThrough ?? BEFORE_ANY_SALE;
  const days = await rows<{ daysLate: number; amount: Bani }>(
    sql,
    `SELECT $5::date - day - ${PAYOUT_DAYS} AS "daysLate", sum(amount)::bigint AS amount FROM (
       SELECT day, amount ${UNPAID}
       UNION ALL SELECT (recorded_at AT TIME ZONE 'Europe/Bucharest')::date, -amount FROM costs
       WHERE kind = 'provider_fee' AND recorded_by = $3 AND recorded_at >= $4) AS moved
     GROUP BY day`,
    [methodsOf(provider), since, provider, instantOf(addDays(since, 1)), today],
  );
  return days.length > 0 || paidThrough ? [{ provider, paidThrough, ...agesOf(days) }] : [];
}

export async function listBalances(sql: Sql, today: Day): Promise<ProviderBalance[]> {
  return (await Promise.all(PROVIDER_NAMES.map((provider) => balanceOf(sql, provider, today)))).flat();
}

export async function listEntries(
  sql: Sql,
  provider: ProviderName,
  { limit, offset }: Paging,
): Promise<Page<ProviderEntry>> {
  const unpaid = [methodsOf(provider), (await paidThroughOf(sql, provider)) ?? BEFORE_ANY_SALE];
  const [total = 0] = await values<number>(sql, `SELECT count(*) ${UNPAID}`, unpaid);
  const entries = await rows<{ orderId: string; day: Day; amount: Bani }>(
    sql,
    `SELECT order_id AS "orderId", day::text, amount ${UNPAID} ORDER BY ledger.day, recorded_at, id LIMIT $3 OFFSET $4`,
    [...unpaid, limit, offset],
  );
  return { rows: entries.map((entry) => ({ ...entry, amount: toRon(entry.amount) })), total };
}

export async function markPaidOut(
  sql: Sql,
  { provider, paidThrough }: { provider: ProviderName; paidThrough: Day },
  staff: StaffMember,
  today: Day,
): Promise<void> {
  if (paidThrough >= today)
    throw invalid({ paidThrough: 'Give a day that has ended: more may yet be paid today' });
  await sql.query(
    'INSERT INTO provider_payouts VALUES ($1, $2) ON CONFLICT (provider) DO UPDATE SET paid_through = $2',
    [provider, paidThrough],
  );
  await audit(sql, staff, 'provider.paid-out', provider, { paidThrough });
}
