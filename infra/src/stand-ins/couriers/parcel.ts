import type { Measure, ParcelStage } from '@rigshop/contracts/couriers';
import { invalid } from '@rigshop/service-kit/errors';
import type { CourierFaults } from './faults';

export type ParcelState = ParcelStage | 'paid_out';

/** What a courier scans. Each stand-in has its own code and words for each. */
export type Step = ParcelStage | 'out_for_delivery' | 'refused';

export interface Person {
  name: string;
  phone: string;
  email: string;
  street: string;
  town: string;
  county: string;
}

/** A step on the way, or any code and words that a test gives. */
export type DemoScan = { at: string } & ({ step: Step } | { code: string; text: string });

/** What a courier was told. Amounts are in bani. */
export interface Waybill extends Measure {
  reference: string;
  service: string;
  recipient: Person;
  /** Null when it leaves from the account's own address. */
  sender: Person | null;
  lockerId: string | null;
  boxes: number;
  ramburs: number;
  insured: number;
  openOnDelivery: boolean;
  /** FAN prints A6 only for an AWB that asked for it. */
  ownLabel: boolean;
  lockerCode: string | null;
}

export interface DemoParcel extends Waybill {
  number: string;
  /** With VAT. */
  cost: number;
  createdAt: string;
  state: ParcelState;
  scans: DemoScan[];
  payout: { day: string; amount: number } | null;
}

/** An invented tariff: by the kilogram, with a charge for ramburs and for insurance. */
export function costOf({ lockerId, grams, ramburs, insured }: Waybill): number {
  return (
    (lockerId ? 1400 : 1900) +
    120 * Math.ceil(grams / 1000) +
    (ramburs > 0 ? 400 : 0) +
    Math.round(insured / 200)
  );
}

export function hasStep({ scans }: DemoParcel, step: Step): boolean {
  return scans.some((scan) => 'step' in scan && scan.step === step);
}

function wayTo(step: Step, { lockerId }: DemoParcel): Step[] {
  const out: Step[] = ['picked_up', 'in_transit'];
  const lastLeg: Step = lockerId ? 'in_locker' : 'out_for_delivery';
  const ways: Partial<Record<Step, Step[]>> = {
    in_transit: ['picked_up'],
    in_locker: out,
    failed_attempt: [...out, 'out_for_delivery'],
    delivered: [...out, lastLeg],
    returning: [...out, lastLeg, 'refused'],
    returned: [...out, lastLeg, 'refused', 'returning'],
    lost: out,
  };
  return ways[step] ?? [];
}

/** Adds the scans that the parcel lacks on its way there. Couriers count in seconds, so each gets one of its own. */
export function scanTo(parcel: DemoParcel, step: ParcelStage): void {
  if (parcel.state === 'cancelled' && step !== 'cancelled') throw invalid({ state: 'This AWB is cancelled' });
  if (step === 'cancelled' && hasStep(parcel, 'picked_up'))
    throw invalid({ state: 'An AWB cannot be cancelled once its parcel is picked up' });
  const reached = step === 'delivered' && hasStep(parcel, 'returning') ? 'returned' : step;
  for (const next of [...wayTo(reached, parcel).filter((each) => !hasStep(parcel, each)), reached]) {
    const last = Math.max(0, ...parcel.scans.map(({ at }) => Date.parse(at)));
    parcel.scans.push({ step: next, at: new Date(Math.max(Date.now(), last + 1000)).toISOString() });
  }
  parcel.state = reached;
}

/** As the courier tells them, with its faults. */
export function scansTold({ scans }: DemoParcel, faults: CourierFaults): DemoScan[] {
  const has = (fault: CourierFaults['scans'][number]): boolean => faults.scans.includes(fault);
  const told = has('late') && scans.length > 1 ? scans.slice(0, -1) : [...scans];
  const last = told.at(-1);
  if (has('unknown') && last)
    told.push({
      code: '999',
      text: 'Verificare interna',
      at: new Date(Date.parse(last.at) + 1000).toISOString(),
    });
  if (has('repeated')) told.push(...told);
  return has('unordered') ? [...told.slice(1).reverse(), ...told.slice(0, 1)] : told;
}
