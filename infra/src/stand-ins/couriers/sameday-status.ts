import type { CourierFaults } from './faults';
import { scansTold, type DemoParcel, type DemoScan, type Step } from './parcel';
import { clockTime } from './stand-in';

/** Sameday's ids above 900 are invented, since the real ones are not known. A return ends as a delivery. */
const STATUSES: Record<Step, [id: number, label: string]> = {
  created: [1, 'AWB emis'],
  picked_up: [4, 'Colet ridicat de curier'],
  in_transit: [56, 'În tranzit'],
  out_for_delivery: [33, 'În livrare la curier'],
  in_locker: [901, 'Colet încărcat în easybox'],
  failed_attempt: [902, 'Livrare nereușită'],
  delivered: [9, 'Livrat cu succes'],
  refused: [16, 'Refuzat de destinatar'],
  returning: [903, 'Retur la expeditor'],
  returned: [9, 'Livrat cu succes'],
  lost: [904, 'Colet pierdut'],
  cancelled: [905, 'AWB anulat'],
};

/** Sameday writes an offset now with a colon and now without. */
function withOffset(instant: string, colon: string): string {
  const local = clockTime(instant).replace(' ', 'T');
  const hours = Math.round((Date.parse(`${local}Z`) - Date.parse(instant)) / 3_600_000);
  return `${local}+0${hours}${colon}00`;
}

function eventOf(scan: DemoScan, colon = ''): object {
  const [statusId, statusLabel] = 'step' in scan ? STATUSES[scan.step] : [Number(scan.code), scan.text];
  const reason = 'step' in scan && scan.step === 'failed_attempt' ? 'Destinatarul nu răspunde' : '';
  return { statusId, statusLabel, statusDate: withOffset(scan.at, colon), reason, reasonId: '' };
}

export function statusOf(parcel: DemoParcel, faults: CourierFaults): object {
  const scans = scansTold(parcel, faults);
  const steps = scans.flatMap((scan) => ('step' in scan ? [scan] : []));
  const find = (...wanted: Step[]): DemoScan[] => steps.filter(({ step }) => wanted.includes(step));
  const inOrder = (some: DemoScan[]): DemoScan[] => some.toSorted((a, b) => a.at.localeCompare(b.at));
  const latest = inOrder(scans).at(-1);
  const [arrival] = find('delivered', 'returned');
  const boxes = Array.from({ length: parcel.boxes }, (_, at) => {
    const lags = faults.divergingBoxes && at > 0 && at === parcel.boxes - 1;
    const scan = lags ? inOrder(find('created', 'picked_up', 'in_transit')).at(-1) : (arrival ?? latest);
    const parcelAwbNumber = parcel.number + String(at + 1).padStart(3, '0');
    return {
      ...(scan && eventOf(scan, ':')),
      parcelAwbNumber,
      inReturn: !lags && find('returning').length > 0,
    };
  });
  return {
    expeditionSummary: {
      delivered: arrival !== undefined,
      canceled: parcel.state === 'cancelled',
      deliveryAttempts: find('failed_attempt', 'refused', 'delivered').length,
      deliveredAt: arrival ? withOffset(arrival.at, '') : '',
    },
    expeditionStatus: latest && eventOf(latest),
    expeditionHistory: scans.map((scan) => eventOf(scan)),
    parcelsStatus: boxes,
  };
}
