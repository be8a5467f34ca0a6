import type { CourierFaults } from './faults';
import { scansTold, type DemoParcel, type DemoScan, type Step } from './parcel';
import { clockTime } from './stand-in';

const EVENTS: Partial<Record<Step, [id: string, name: string]>> = {
  picked_up: ['C0', 'Expeditie ridicata'],
  in_transit: ['H4', 'Expeditie sortata pe banda'],
  out_for_delivery: ['C1', 'Expeditie preluata spre livrare'],
  in_locker: ['S46', 'Expeditie depusa in FANbox'],
  failed_attempt: ['S3', 'Destinatar avizat'],
  delivered: ['S2', 'Livrat'],
  refused: ['S6', 'Refuz primire'],
  returning: ['S43', 'Retur'],
  returned: ['S2', 'Livrat'],
  lost: ['S37', 'Despagubit'],
};

function eventsOf(scans: DemoScan[]): object[] {
  return scans.flatMap((scan) => {
    const [id, name] = 'step' in scan ? (EVENTS[scan.step] ?? []) : [scan.code, scan.text];
    return id ? [{ id, name, location: 'Bucuresti', date: clockTime(scan.at) }] : [];
  });
}

export function returnNumberOf({ number }: DemoParcel): string {
  return `8${number.slice(1)}`;
}

/** The parcel under its own number, or under that of its way back. */
export function trackingOf(parcel: DemoParcel, awbNumber: string, faults: CourierFaults): object {
  const scans = scansTold(parcel, faults);
  const is = (step: Step) => (scan: DemoScan) => 'step' in scan && scan.step === step;
  if (awbNumber !== parcel.number) {
    const start = scans.filter(is('returning')).map(({ at }): DemoScan => ({ at, step: 'picked_up' }));
    return {
      awbNumber,
      returnAwbNumber: null,
      events: eventsOf([...start, ...scans.filter(is('returned'))]),
    };
  }
  const events = eventsOf(scans.filter((scan) => faults.returnEndsDelivered || !is('returned')(scan)));
  if (events.length === 0) return { awbNumber, message: 'AWB-ul a fost inregistrat de catre expeditor' };
  return {
    awbNumber,
    returnAwbNumber: scans.some(is('returning')) ? Number(returnNumberOf(parcel)) : null,
    events,
  };
}
