// Apart from the schemas, so that a front end can read this without loading zod.

/** A box, or what a locker takes. The sides are in centimetres, longest first. */
export interface Measure {
  grams: number;
  sides: [length: number, width: number, height: number];
}

interface CourierRow {
  name: string;
  /** The variables that it cannot do without. With none of them set, it is not offered. */
  keys: [string, ...string[]];
  /** The id of the place that parcels leave from, where the account has several. */
  originKey: string;
  /** Its API, unless its `<NAME>_API_URL` names another. */
  urls: { live: string; sandbox: string };
  trackingUrl: string;
  locker: Measure & { name: string };
  /** In lei. Null where no limit is known. */
  maxRamburs: number | null;
  /** Nobody comes for its parcels unless the shop orders it. */
  needsPickupOrder: boolean;
  /** How a bank statement names it as a payer, in lower case and with no spaces. */
  onStatements: string[];
  /** A return can be left in one of its lockers, with a code. */
  hasLockerCodes: boolean;
}

/** The couriers that the shop makes AWBs with. Any other takes a typed tracking number. */
const ROWS = {
  sameday: {
    name: 'Sameday',
    keys: ['SAMEDAY_USERNAME', 'SAMEDAY_PASSWORD'],
    originKey: 'SAMEDAY_PICKUP_POINT',
    urls: { live: 'https://api.sameday.ro', sandbox: 'https://sameday-api.demo.zitec.com' },
    trackingUrl: 'https://sameday.ro/#awb={awb}',
    locker: { name: 'easybox', grams: 20_000, sides: [46, 44, 38] },
    maxRamburs: null,
    needsPickupOrder: false,
    onStatements: ['sameday', 'deliverysolutions'],
    hasLockerCodes: true,
  },
  fan: {
    name: 'FAN Courier',
    keys: ['FAN_USERNAME', 'FAN_PASSWORD'],
    originKey: 'FAN_CLIENT_ID',
    urls: { live: 'https://api.fancourier.ro', sandbox: 'https://api.fancourier.ro' },
    trackingUrl: 'https://www.fancourier.ro/awb-tracking/?tracking={awb}',
    locker: { name: 'FANbox', grams: 30_000, sides: [45, 44.3, 40.4] },
    maxRamburs: 10_000,
    needsPickupOrder: true,
    onStatements: ['fancourier', 'fancurier'],
    hasLockerCodes: false,
  },
} satisfies Record<string, CourierRow>;
export type CourierName = keyof typeof ROWS;

export const COURIERS: Record<CourierName, CourierRow> = ROWS;
export const COURIER_NAMES = Object.keys(ROWS) as CourierName[];

export function courierUrlVariable(courier: CourierName): string {
  return `${courier.toUpperCase()}_API_URL`;
}

export function courierVariables(courier: CourierName): string[] {
  return [...COURIERS[courier].keys, COURIERS[courier].originKey, courierUrlVariable(courier)];
}

/** Where a parcel is, in the same words for every courier. */
export const PARCEL_STAGES = [
  'created',
  'picked_up',
  'in_transit',
  'in_locker',
  'failed_attempt',
  'delivered',
  'returning',
  'returned',
  'lost',
  'cancelled',
] as const;
export type ParcelStage = (typeof PARCEL_STAGES)[number];
