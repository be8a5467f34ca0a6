import type { Measure } from '@rigshop/contracts/couriers';
import type { IncomingHttpHeaders } from 'node:http';
import type { CourierFaults } from './faults';
import type { DemoLocker } from './lockers';
import type { DemoParcel, Waybill } from './parcel';

export interface CourierCall {
  method: string;
  /** Without the query. */
  path: string;
  query: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface CourierReply {
  status: number;
  /** An object goes as JSON. */
  body?: object | string;
  type?: string;
  /** Lets `dropReplies` and `createReply` choose it. */
  about?: CourierFaults['dropReplies'][number];
}

export interface Pickup {
  id: number;
  day: string;
  from: string;
  to: string;
  boxes: number;
}

/** A line of the courier's list of payouts, in bani. */
export interface PayoutLine {
  number: string;
  reference: string;
  amount: number;
  day: string;
}

/** One courier's records, which its API reads and writes. */
export interface Records {
  faults: CourierFaults;
  /** Oldest first. */
  parcels: DemoParcel[];
  pickups: Pickup[];
  /** With the hidden ones. */
  lockers(): DemoLocker[];
  logIn(username: unknown, password: unknown): { token: string; expiresAt: Date } | 'refused' | 'too_many';
  admits(token: string): boolean;
  makeParcel(waybill: Waybill): DemoParcel;
  payouts(): PayoutLine[];
}

export interface CourierStandIn {
  answer(call: CourierCall, records: Records): CourierReply | Promise<CourierReply>;
  lockerId(position: number): string;
  awbNumber(serial: number): string;
  /** How it is named on a bank statement. */
  payer: string;
}

/** Faults by field, as `recipient.phone`. */
export type FieldErrors = Record<string, string>;

export function isPhone(phone: string): boolean {
  return /^(\+?40|0040|0)[237]\d{8}$/.test(phone);
}

export function exceeds(sides: number[], room: Measure): boolean {
  return sides.toSorted((a, b) => b - a).some((side, at) => side > Math.ceil(room.sides[at] ?? 0));
}

/** `2027-01-31 14:05:09` */
export function clockTime(instant: Date | string, timeZone = 'Europe/Bucharest'): string {
  return new Date(instant).toLocaleString('sv-SE', { timeZone });
}
