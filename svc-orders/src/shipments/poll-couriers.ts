import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { rows } from '@rigshop/service-kit/database';
import { isPaused } from '@rigshop/service-kit/pause';
import { startItemPoller, startPoller, type Poller } from '@rigshop/service-kit/poller';
import type { Dependencies } from '../dependencies';
import { checkDestinations } from './check-destinations';
import { followScans } from './follow-scans';
import { record, settleAwb } from './settle-awb';

const BATCH = 100;
const ROUND_MS = 2000;
/** With no courier connected, there is only what an earlier one left behind. */
const UNCONNECTED_ROUND_MS = 60_000;
const RETRY_MS = 10_000;
const UNSETTLED = "state IN ('making', 'cancelling')";

/** How long an AWB rests between two questions. A stand-in has no limits to mind. */
const REST_MS = {
  live: { track: 15 * 60_000, settle: 60_000 },
  demo: { track: 5000, settle: 5000 },
};

interface Claimed {
  id: string;
  orderId: string;
  number: string;
}

/** Marks the AWBs that have rested longest as asked about, so that no other replica asks too. */
function claim(
  { database, now }: Dependencies,
  courier: CourierName,
  which: string,
  restMs: number,
): Promise<Claimed[]> {
  return rows<Claimed>(
    database.manager,
    `WITH claimed AS (
       INSERT INTO awb_checks AS known (awb_id, asked_at)
       SELECT id, $2 FROM (
         SELECT id FROM awbs LEFT JOIN awb_checks ON awb_id = id
         WHERE courier = $1 AND ${which} AND coalesce(asked_at, '-infinity') <= $3
         ORDER BY asked_at NULLS FIRST LIMIT ${BATCH}) AS due ORDER BY id
       ON CONFLICT (awb_id) DO UPDATE SET asked_at = $2 WHERE coalesce(known.asked_at, '-infinity') <= $3
       RETURNING awb_id)
     SELECT id, order_id AS "orderId", number FROM awbs JOIN claimed ON awb_id = id`,
    [courier, now(), new Date(now().getTime() - restMs)],
  );
}

/** A parcel that the courier cannot be asked about, or does not know, is still seen to be silent. */
async function track(dependencies: Dependencies, name: CourierName, restMs: number): Promise<boolean> {
  const { couriers, log, now } = dependencies;
  const due = await claim(dependencies, name, 'is_watched', restMs);
  if (due.length === 0) return false;
  const told = await couriers()
    [name]?.track(due.map(({ number }) => number))
    .catch((err: unknown) => log.warn({ err, courier: name }, 'Parcels could not be tracked'));
  for (const { id, orderId, number } of due) {
    const scans = told?.find((each) => each.number === number)?.scans ?? [];
    await record(dependencies, orderId, followScans(id, scans, now())).catch((err: unknown) =>
      log.warn({ err, orderId }, 'A scan could not be recorded'),
    );
  }
  return !!told && due.length === BATCH;
}

async function findUnsettled(
  dependencies: Dependencies,
  name: CourierName,
  restMs: number,
): Promise<string[]> {
  const due = await claim(dependencies, name, UNSETTLED, restMs);
  return due.length > 0 && !(await isPaused(dependencies.database.manager)) ? due.map(({ id }) => id) : [];
}

/** Each courier has its own, so that one which hangs holds up no other. They rest while the shop has no open AWB. */
export function pollCouriers(dependencies: Dependencies, mode: keyof typeof REST_MS): Poller[] {
  const { database, couriers, log } = dependencies;
  const pace = { everyMs: RETRY_MS, log };
  let hasOpenAwbs = false;
  let restsUntil = 0;
  const ofCouriers = COURIER_NAMES.flatMap((name) => [
    startPoller(
      { ...pace, name: `Tracking ${name}'s parcels` },
      async () => hasOpenAwbs && track(dependencies, name, REST_MS[mode].track),
    ),
    startItemPoller(
      { ...pace, name: `Settling ${name}'s AWBs` },
      async () => (hasOpenAwbs ? findUnsettled(dependencies, name, REST_MS[mode].settle) : []),
      (id) => settleAwb(dependencies, id),
    ),
  ]);
  const watch = startPoller({ name: 'Watching parcels', everyMs: ROUND_MS, log }, async () => {
    if (Object.keys(couriers()).length === 0) {
      if (Date.now() < restsUntil) return;
      restsUntil = Date.now() + UNCONNECTED_ROUND_MS;
    }
    const open = await rows(database.manager, `SELECT FROM awbs WHERE is_watched OR ${UNSETTLED} LIMIT 1`);
    hasOpenAwbs = open.length > 0;
    if (hasOpenAwbs) for (const poller of ofCouriers) poller.wake();
    await checkDestinations(dependencies);
  });
  return [...ofCouriers, watch];
}
