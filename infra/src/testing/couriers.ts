import type { CourierName } from '@rigshop/contracts/couriers';
import type { z } from 'zod';
import type { Depot } from '../stand-ins/couriers/depot';
import { courierFaults } from '../stand-ins/couriers/faults';
import type { DemoParcel, ParcelState } from '../stand-ins/couriers/parcel';
import type { Depots } from '../stand-ins/couriers/routes';

/** The couriers' side of a test. Under each one's name are its `parcels`, `calls`, `pickups` and `lockers()`. */
export interface TestCouriers extends Depots {
  /** Replaces a courier's faults. */
  fault(name: CourierName, chosen: z.input<typeof courierFaults>): void;
  heal(): void;
  /** The AWBs that the couriers really made for one of the shop's orders, cancelled ones included. */
  parcelsOf(orderId: string): DemoParcel[];
  parcel(awb: string): DemoParcel;
  /** Adds the scans on the way there. */
  move(awb: string, state: ParcelState): void;
  /** Adds one scan, by the courier's own code, such as Sameday's `9` or FAN's `S2`. */
  scan(awb: string, code: string, options?: { text?: string; at?: Date }): void;
  /** Moves all of a parcel's scans into the past. */
  age(awb: string, days: number): void;
}

export function testCouriers(depots: Depots): TestCouriers {
  const all = Object.values(depots);
  function depotOf(awb: string): Depot {
    const depot = all.find(({ parcels }) => parcels.some(({ number }) => number === awb));
    if (!depot) throw new Error(`No courier has an AWB ${awb}`);
    return depot;
  }
  const parcel = (awb: string): DemoParcel => depotOf(awb).parcel(awb);
  return {
    ...depots,
    parcel,
    fault: (name, chosen) => void (depots[name].faults = courierFaults.parse(chosen)),
    heal() {
      for (const depot of all) depot.faults = courierFaults.parse({});
    },
    parcelsOf: (orderId) =>
      all.flatMap(({ parcels }) => parcels).filter(({ reference }) => reference.startsWith(orderId)),
    move: (awb, state) => void depotOf(awb).move(awb, state),
    scan(awb, code, { text = `Status ${code}`, at } = {}) {
      const { scans } = parcel(awb);
      const next = Math.max(Date.now(), ...scans.map((each) => Date.parse(each.at) + 1000));
      scans.push({ code, text, at: (at ?? new Date(next)).toISOString() });
    },
    age(awb, days) {
      for (const scan of parcel(awb).scans)
        scan.at = new Date(Date.parse(scan.at) - days * 86_400_000).toISOString();
    },
  };
}
