import type { CourierName, Measure, ParcelStage } from '@rigshop/contracts/couriers';
import type { Bani } from '@rigshop/money';
import type { Address } from '@rigshop/romania/address';
import type { Day } from '@rigshop/romania/calendar';

export interface Party {
  name: string;
  company: string | null;
  /** One number, as it is dialled within Romania. */
  phone: string;
  /** Empty for a customer who gave none. */
  email: string;
  address: Address;
  /** Their town in this courier's own list. Null when it is not there. */
  town: Town | null;
}

/** What an AWB is made from. */
export interface Consignment extends Measure {
  /** Never used for a second AWB. It begins with the order's number. */
  reference: string;
  /** `in` is collected from the customer and brought to the shop. */
  direction: 'out' | 'in';
  customer: Party;
  shop: Party & { bank: string; iban: string };
  /** Where the customer collects it, by the courier's own id. Their address is then the locker's. */
  lockerId: string | null;
  /** The customer leaves it in any locker, with a code. Only for `in`. */
  viaLocker: boolean;
  /** How many boxes share the AWB and its weight. */
  boxes: number;
  ramburs: Bani;
  insured: Bani;
  openOnDelivery: boolean;
}

export interface MadeAwb {
  number: string;
  /** With VAT. Null when the courier named no price. */
  cost: Bani | null;
  lockerCode: string | null;
}

export interface Scan {
  at: Date;
  /** Null for a code that is not known. */
  stage: ParcelStage | null;
  /** The courier's own words. */
  text: string;
}

export interface Tracking {
  number: string;
  /**
   * In any order, and perhaps repeated. Of several boxes, `delivered` is only there once all of them are. A delivery
   * back to the sender is `returned`.
   */
  scans: Scan[];
}

export interface Locker {
  /** The courier's own. */
  id: string;
  name: string;
  address: Address;
  postcode: string | null;
  takesRamburs: boolean;
}

export interface Town {
  /** The courier's own. */
  id: string;
  countyCode: string;
  name: string;
  postcode: string | null;
}

/** One parcel's ramburs, as the courier says that it passed it on. */
export interface PaidParcel {
  number: string;
  amount: Bani;
  transferredOn: Day;
}

export interface PickupOrder extends Measure {
  day: Day;
  /** Such as `14:00`. */
  from: string;
  to: string;
  boxes: number;
}

/** What staff can correct, when a courier refuses it. */
export type RefusedField =
  | 'name'
  | 'phone'
  | 'email'
  | 'street'
  | 'town'
  | 'county'
  | 'postcode'
  | 'locker'
  | 'weight'
  | 'size'
  | 'boxes'
  | 'ramburs'
  | 'insured'
  | 'openOnDelivery'
  | 'service'
  | 'sender'
  | 'pickupTime'
  | 'other';

/**
 * - `refused`: it said no, and did nothing.
 * - `keys`: it does not accept the shop's account.
 * - `down`: the call has ended with no clear answer. Whatever it did can be asked about at once.
 * - `silent`: the call timed out or was cut off, and may yet take effect.
 */
export type CourierFault = 'refused' | 'keys' | 'down' | 'silent';

/** Its message is logged, so it holds nothing of a customer's. The courier's own words are in `fields`. */
export class CourierError extends Error {
  constructor(
    readonly fault: CourierFault,
    message: string,
    readonly fields: Partial<Record<RefusedField, string>> = {},
  ) {
    super(message);
  }
}

/** The account has no such pickup point or branch, or has several and none was named. */
export class OriginError extends CourierError {
  constructor(
    variable: string,
    readonly choices: string[],
  ) {
    super('keys', `${variable} must be one of the account's: ${choices.join(', ') || 'none'}`);
  }
}

/** Each call throws only a `CourierError`. */
export interface Courier {
  /** Logs in and reads the account. It makes nothing. */
  test(): Promise<void>;
  /** Only those that are open to buyers. */
  lockers(): Promise<Locker[]>;
  towns(): Promise<Town[]>;
  /** Sent once. Whoever lost its reply asks `findAwb` before sending it again. */
  makeAwb(consignment: Consignment): Promise<MadeAwb>;
  findAwb(reference: string, since: Date): Promise<MadeAwb | null>;
  /** One that is cancelled already is no refusal. */
  cancelAwb(number: string): Promise<void>;
  /** PDFs that together hold the labels, in this order. */
  labels(numbers: string[], format: 'A6' | 'A4'): Promise<Buffer[]>;
  /** One that the courier does not know, or gives no clear answer about, is left out. */
  track(numbers: string[]): Promise<Tracking[]>;
  /** Answers with the courier's id for it. Only a courier that `needsPickupOrder` has this. */
  orderPickup?(pickup: PickupOrder): Promise<string>;
  /** Both days are included, and at most 31 days apart. */
  payouts(from: Day, to: Day): Promise<PaidParcel[]>;
}

/** Those that are connected now. */
export type Couriers = () => Partial<Record<CourierName, Courier>>;
