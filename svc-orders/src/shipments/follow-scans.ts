import type { ParcelStage } from '@rigshop/contracts/couriers';
import type { ParcelEnd } from '@rigshop/contracts/orders';
import { addWorkingDays, dayOf } from '@rigshop/romania/calendar';
import { isDeepStrictEqual } from 'node:util';
import type { Scan } from '../couriers/courier';
import type { AwbRecord, Decision } from '../lifecycle/order';
import { LAST_STAGES, MAX_SILENT_DAYS, shipmentOf } from './awb-state';
import { ended } from './dispatch';
import { changeAwb } from './awb-steps';

const MAX_SCANS = 100;
const MAX_TEXT = 200;
const SILENT_FROM_DAYS = 3;

/** A parcel never goes to a lower rank. Within one, the latest scan says where it is. */
const RANKS: Record<ParcelStage, number> = {
  created: 0,
  cancelled: 1,
  picked_up: 2,
  in_transit: 3,
  in_locker: 3,
  failed_attempt: 3,
  returning: 4,
  delivered: 5,
  returned: 5,
  lost: 5,
};

const ENDS: Partial<Record<ParcelStage, ParcelEnd>> = {
  delivered: 'delivered',
  returned: 'refused',
  lost: 'lost',
};

type Scans = AwbRecord['scans'];

/** Each once, oldest first, whatever the order in which they came. One that was dropped from a reply stays. */
function merged(known: Scans, told: Scan[]): Scans {
  const fresh = told.map(({ at, stage, text }) => ({
    at: at.toISOString(),
    stage,
    text: text.slice(0, MAX_TEXT).toWellFormed().replaceAll('\0', ''),
  }));
  const keyOf = ({ at, stage, text }: Scans[number]): string =>
    `${at} ${stage ? RANKS[stage] : ''} ${stage} ${text}`;
  const byKey = new Map([...known, ...fresh].map((scan) => [keyOf(scan), scan]));
  return [...byKey].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, scan]) => scan);
}

/** A courier calls it a delivery when it hands a parcel back to its sender. */
function withReturnsNamed(scans: Scans, stage: ParcelStage): Scans {
  const isReturning =
    stage === 'returning' || scans.some((scan) => scan.stage === 'returning' || scan.stage === 'returned');
  return scans.map((scan) =>
    isReturning && scan.stage === 'delivered' ? { ...scan, stage: 'returned' } : scan,
  );
}

function stageAfter(known: ParcelStage, scans: Scans): ParcelStage {
  return scans.reduce(
    (stage, scan) => (scan.stage && RANKS[scan.stage] >= RANKS[stage] ? scan.stage : stage),
    known,
  );
}

/** A parcel that waits in a locker is on Today for that. */
function silentDaysOf({ createdAt }: AwbRecord, stage: ParcelStage, scans: Scans, now: Date): number {
  if (stage === 'in_locker' || LAST_STAGES.includes(stage)) return 0;
  let [days, next] = [0, addWorkingDays(dayOf(scans.at(-1)?.at ?? createdAt), 1)];
  for (; days < MAX_SILENT_DAYS && next <= dayOf(now); days++) next = addWorkingDays(next, 1);
  return days >= SILENT_FROM_DAYS ? days : 0;
}

/** Takes in what a courier says of an AWB, and ends its shipment when the parcel has ended. */
export function followScans(id: string, told: Scan[], now: Date): Decision {
  return changeAwb(id, (awb, order) => {
    if (awb.state !== 'made' || LAST_STAGES.includes(awb.stage)) return null;
    const all = withReturnsNamed(merged(awb.scans, told), awb.stage);
    const [stage, scans] = [stageAfter(awb.stage, all), all.slice(-MAX_SCANS)];
    const news = { stage, scans, silentDays: silentDaysOf(awb, stage, scans, now) };
    if (isDeepStrictEqual({ ...awb, ...news }, awb)) return null;

    const [shipment, end] = [shipmentOf(order, awb), ENDS[stage]];
    if (!end || shipment?.state !== 'shipped') return { awb: news };
    // The courier's clock and zone are its own, so its time counts only where it can be true.
    const scanned = all.findLast((scan) => scan.stage === stage)?.at ?? '';
    const at = scanned >= shipment.leftAt && scanned <= now.toISOString() ? new Date(scanned) : now;
    const shipments = order.shipments.map((each) => (each === shipment ? ended(each, end, at) : each));
    return { awb: news, fields: { shipments } };
  });
}
