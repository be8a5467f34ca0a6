import { z } from 'zod';

const off = z.boolean().default(false);
const names = z.array(z.string().max(60)).max(100).default([]);

/** The ways in which a courier goes wrong. What is left out works. */
export const courierFaults = z.strictObject({
  /** Takes each call, does nothing and never answers. */
  hang: off,
  /** Answers each call with a 503. */
  down: off,
  /** Does the work at once, and answers this much later. */
  delayMs: z.int().min(0).max(60_000).default(0),
  /** Refuses the shop's user name and password, and its tokens. */
  wrongKeys: off,
  /** A token dies after this many calls. */
  tokenCalls: z.int().min(0).nullable().default(null),
  loginsAMinute: z.int().min(0).default(12),
  /** Does the work and then cuts the connection. */
  dropReplies: z.array(z.enum(['create', 'cancel', 'pickup'])).default([]),
  /** Makes the AWB, and then answers with no price, with a page under HTTP 200, or with this status. */
  createReply: z.literal(['no_price', 'html', 500, 502, 504]).nullable().default(null),
  /** Refuses each AWB at this field, in the courier's own name for it: `awbRecipient.phoneNumber`, `recipient.phone`. */
  refuseField: z.string().max(60).nullable().default(null),
  /** A refusal names its field only in a `map`. */
  errorsAs: z.enum(['map', 'list', 'text']).default('map'),
  /** By Sameday's code or FAN's name. */
  missingServices: names,
  labelAsJson: off,
  refuseCancel: off,
  lockerCount: z.int().min(0).max(20_000).default(300),
  /** Each by the lockers' ids. */
  vanishedLockers: names,
  hiddenLockers: names,
  cardlessLockers: names,
  smallLockers: names,
  /** `late` holds back each parcel's last scan, and `unknown` adds one of a code that nobody knows. */
  scans: z.array(z.enum(['late', 'repeated', 'unordered', 'unknown'])).default([]),
  /** Sameday: of several boxes, the last stays in transit. */
  divergingBoxes: off,
  /** FAN: a parcel that is back is also `delivered` under its first AWB. At Sameday it always is. */
  returnEndsDelivered: off,
  /** `late` pays nothing by itself, `short` ten lei less a parcel, and `repeated` lists a parcel again a day earlier. */
  payout: z.enum(['on_time', 'late', 'short', 'repeated', 'unknown_parcel']).default('on_time'),
  /** In lei, kept from each transfer to the bank. */
  payoutFee: z.number().min(0).max(1000).default(0),
});
export type CourierFaults = z.infer<typeof courierFaults>;
