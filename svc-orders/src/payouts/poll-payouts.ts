import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { payoutEvents, type ListedPayout } from '@rigshop/contracts/orders';
import { addDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import type { PaidParcel } from '../couriers/courier';
import type { Dependencies } from '../dependencies';

const MAX_SPAN_DAYS = 30;

/** A courier may add to a day that is past, so each reading goes `rereadDays` back. A stand-in has no limits to mind. */
const PACES = {
  live: { everyMs: 60_000, restMs: 4 * 3_600_000, retryMs: 15 * 60_000, rereadDays: 10 },
  demo: { everyMs: 1000, restMs: 4000, retryMs: 4000, rereadDays: 2 },
};
type Pace = (typeof PACES)['live'];

/** A day's new parcels are one event, so that payments never sees half of a transfer. */
async function publishNew(sql: Sql, courier: CourierName, listed: PaidParcel[]): Promise<void> {
  const days = await rows<Omit<ListedPayout, 'courier'>>(
    sql,
    `WITH added AS (
       INSERT INTO paid_parcels SELECT $1, "transferredOn", upper(number), amount
       FROM json_to_recordset($2) AS listed ("transferredOn" text, number text, amount bigint) WHERE amount > 0
       ON CONFLICT DO NOTHING RETURNING *),
     owners AS (
       SELECT added.number, min(order_id) AS order_id
       FROM added JOIN shipments ON upper(replace(tracking_number, ' ', '')) = added.number
       GROUP BY added.number HAVING count(DISTINCT order_id) = 1)
     SELECT day, json_agg(json_build_object('number', number, 'amount', amount, 'orderId', order_id) ORDER BY number) AS parcels
     FROM added LEFT JOIN owners USING (number) GROUP BY day ORDER BY day`,
    [courier, JSON.stringify(listed)],
  );
  for (const day of days) await publish(sql, payoutEvents.listed, { courier, ...day });
}

/** Whichever replica moves `due_at` on asks the courier. Answers whether it still has days to catch up on. */
async function readPayouts(dependencies: Dependencies, name: CourierName, pace: Pace): Promise<boolean> {
  const { database, couriers, now } = dependencies;
  const courier = couriers()[name];
  if (!courier) return false;
  const after = (ms: number): Date => new Date(now().getTime() + ms);
  const [claimed] = await rows<{ readThrough: Day | null }>(
    database.manager,
    `WITH claimed AS (
       INSERT INTO payout_checks AS known (courier, due_at)
       SELECT $1, $3 WHERE NOT EXISTS (SELECT FROM payout_checks WHERE courier = $1 AND due_at > $2)
       ON CONFLICT (courier) DO UPDATE SET due_at = $3 WHERE known.due_at <= $2 RETURNING read_through)
     SELECT read_through AS "readThrough" FROM claimed`,
    [name, now(), after(pace.retryMs)],
  );
  if (!claimed) return false;

  const today = dayOf(now());
  const from = addDays(claimed.readThrough ?? today, -pace.rereadDays);
  const isBehind = addDays(from, MAX_SPAN_DAYS) < today;
  const to = isBehind ? addDays(from, MAX_SPAN_DAYS) : today;
  const listed = await courier.payouts(from, to);
  await database.transaction(async (sql) => {
    await sql.query('UPDATE payout_checks SET read_through = $2, due_at = $3 WHERE courier = $1', [
      name,
      to,
      after(isBehind ? 0 : pace.restMs),
    ]);
    await publishNew(sql, name, listed);
  });
  return isBehind;
}

export function pollPayouts(dependencies: Dependencies, mode: keyof typeof PACES): Poller[] {
  const pace = PACES[mode];
  return COURIER_NAMES.map((name) =>
    startPoller({ name: `Reading ${name}'s payouts`, everyMs: pace.everyMs, log: dependencies.log }, () =>
      readPayouts(dependencies, name, pace),
    ),
  );
}
