import type { CourierName } from '@rigshop/contracts/couriers';
import { toBani } from '@rigshop/money';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { invalid, notFound } from '@rigshop/service-kit/errors';
import { secretsMatch } from '@rigshop/service-kit/seal';
import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fanStandIn } from './fan';
import { courierFaults } from './faults';
import { lockersOf } from './lockers';
import { costOf, scanTo, type DemoParcel, type ParcelState } from './parcel';
import { samedayStandIn } from './sameday';
import type { CourierCall, CourierReply, CourierStandIn, PayoutLine, Pickup, Records } from './stand-in';

export const COURIER_STAND_INS: Record<CourierName, CourierStandIn> = {
  sameday: samedayStandIn,
  fan: fanStandIn,
};

const KEPT = 5000;
const TOKEN_MS = 24 * 3_600_000;
const PAYS_AFTER_MS = 10_000;
const SHORT_BY = 1000;

/** A credit in the shop's bank account, in bani: what the courier's list had gained, less its fee. */
interface Transfer {
  day: string;
  listed: number;
  fee: number;
}

interface Saved {
  serial: number;
  parcels: DemoParcel[];
  pickups: Pickup[];
  transfers: Transfer[];
  tokens: { token: string; calls: number }[];
}

/** One courier with all that it knows. Tests read it and set its faults. */
export interface Depot extends Records {
  calls: CourierCall[];
  answer(call: CourierCall): Promise<CourierReply>;
  parcel(number: string): DemoParcel;
  move(number: string, state: ParcelState): DemoParcel;
  /** Sends the bank what it has listed and not yet sent, and answers with all its transfers so far. */
  transfer(): Transfer[];
  /** Ends every token that it has given. */
  endTokens(): void;
  save(): void;
}

export function openDepot(name: CourierName, file: string, secret: string): Depot {
  const standIn = COURIER_STAND_INS[name];
  // It begins anywhere, so that a stand-in that lost its file gives no number that the shop already has.
  const saved: Saved = existsSync(file)
    ? (JSON.parse(readFileSync(file, 'utf8')) as Saved)
    : { serial: randomInt(10_000_000, 90_000_000), parcels: [], pickups: [], transfers: [], tokens: [] };
  const { parcels, pickups, transfers, tokens } = saved;
  let logins: number[] = [];

  function payOut(parcel: DemoParcel): void {
    const amount = Math.max(1, parcel.ramburs - (depot.faults.payout === 'short' ? SHORT_BY : 0));
    parcel.payout ??= { day: dayOf(new Date()), amount };
    parcel.state = 'paid_out';
  }

  function isDueForPayout({ state, ramburs, scans }: DemoParcel): boolean {
    const deliveredAt = Date.parse(scans.at(-1)?.at ?? '');
    return state === 'delivered' && ramburs > 0 && deliveredAt + PAYS_AFTER_MS < Date.now();
  }

  const depot: Depot = {
    faults: courierFaults.parse({}),
    calls: [],
    parcels,
    pickups,
    lockers: () => lockersOf(depot.faults, (position) => standIn.lockerId(position)),
    logIn(username, password) {
      logins = [...logins.filter((at) => at > Date.now() - 60_000), Date.now()];
      if (logins.length > depot.faults.loginsAMinute) return 'too_many';
      if (depot.faults.wrongKeys || username !== 'demo' || !secretsMatch(String(password), secret))
        return 'refused';
      const token = randomUUID();
      tokens.push({ token, calls: 0 });
      return { token, expiresAt: new Date(Date.now() + TOKEN_MS) };
    },
    admits(token) {
      const { wrongKeys, tokenCalls } = depot.faults;
      const given = tokens.find((each) => each.token === token);
      return given !== undefined && !wrongKeys && given.calls++ < (tokenCalls ?? Infinity);
    },
    endTokens: () => void tokens.splice(0),
    makeParcel(waybill) {
      const [number, createdAt] = [standIn.awbNumber(++saved.serial), new Date().toISOString()];
      const parcel: DemoParcel = {
        ...waybill,
        number,
        createdAt,
        cost: costOf(waybill),
        state: 'created',
        scans: [],
        payout: null,
      };
      scanTo(parcel, 'created');
      parcels.push(parcel);
      return parcel;
    },
    parcel(number) {
      const parcel = parcels.find((each) => each.number === number);
      if (!parcel) throw notFound('AWB');
      return parcel;
    },
    move(number, state) {
      const parcel = depot.parcel(number);
      if (state !== 'paid_out') scanTo(parcel, state);
      else if (parcel.ramburs === 0 || parcel.state === 'returning' || parcel.state === 'returned')
        throw invalid({ state: 'No ramburs was collected for this parcel' });
      else {
        if (parcel.state !== 'delivered' && !parcel.payout) scanTo(parcel, 'delivered');
        payOut(parcel);
      }
      depot.save();
      return parcel;
    },
    payouts() {
      const fault = depot.faults.payout;
      const due = fault === 'late' ? [] : parcels.filter(isDueForPayout);
      due.forEach(payOut);
      if (due.length > 0) depot.save();
      const lines = parcels.flatMap(({ number, reference, payout }): PayoutLine[] =>
        payout ? [{ number, reference, amount: payout.amount, day: payout.day }] : [],
      );
      if (fault === 'repeated')
        return [...lines, ...lines.map((line) => ({ ...line, day: addDays(line.day, -1) }))];
      const stranger = {
        number: standIn.awbNumber(1),
        reference: '',
        amount: 12_345,
        day: dayOf(new Date()),
      };
      return fault === 'unknown_parcel' ? [...lines, stranger] : lines;
    },
    transfer() {
      const unsent = new Map<string, number>();
      for (const { day, amount } of depot.payouts()) unsent.set(day, (unsent.get(day) ?? 0) + amount);
      for (const { day, listed } of transfers) unsent.set(day, (unsent.get(day) ?? 0) - listed);
      const fee = toBani(depot.faults.payoutFee);
      for (const [day, listed] of unsent) if (listed > fee) transfers.push({ day, listed, fee });
      depot.save();
      return transfers;
    },
    async answer(call) {
      const reply = await standIn.answer(call, depot);
      if (call.method !== 'GET') depot.save();
      return reply;
    },
    save() {
      for (const list of [parcels, pickups, transfers, tokens]) list.splice(0, list.length - KEPT);
      writeFileSync(`${file}.next`, JSON.stringify(saved));
      renameSync(`${file}.next`, file);
    },
  };
  return depot;
}
