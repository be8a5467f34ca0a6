import { z } from 'zod';
import type { Scan } from '../courier';
import { id, text } from '../http';
import { toScans, type CourierEvent, type Meaning } from '../scans';
import { readInstant } from '../wire-values';

/** A locker that is full (S54) or too small (S55) is a failed attempt. S37 is a loss that FAN has paid for. */
const BY_CODE: [RegExp, Meaning][] = [
  [/^C0$/, 'picked_up'],
  [/^(H\d+|C1|S(1|8|9|35|47))$/, 'in_transit'],
  [/^S46$/, 'in_locker'],
  [/^S2$/, 'delivered'],
  [/^S(3|4|5|10|11|12|14|19|20|21|22|24|25|27|28|30|42|54|55)$/, 'failed_attempt'],
  [/^S(6|7|15|50)$/, 'refused'],
  [/^S(16|33|43)$/, 'returning'],
  [/^S37$/, 'lost'],
];

/** FAN may write a missing AWB number as nothing or as 0. */
export const optionalNumber = id
  .refine((number) => number !== '0')
  .nullable()
  .catch(null);

export const trackedAwb = z.object({
  awbNumber: id,
  returnAwbNumber: optionalNumber,
  events: z.array(z.object({ id, name: text, date: text })).nullish(),
});
export type TrackedAwb = z.infer<typeof trackedAwb>;

function eventsOf(awb: TrackedAwb | undefined): CourierEvent[] {
  return (awb?.events ?? []).map((event) => ({
    at: readInstant(event.date),
    meaning: BY_CODE.find(([pattern]) => pattern.test(event.id))?.[1] ?? null,
    text: event.name,
  }));
}

/** A parcel goes back under a second AWB, on which whatever happens is a part of the return. */
export function readStatus(awb: TrackedAwb, wayBack?: TrackedAwb): Scan[] {
  const back = eventsOf(wayBack).map((event): CourierEvent => {
    const isEnd = event.meaning === 'delivered' || event.meaning === 'lost';
    return isEnd ? event : { ...event, meaning: 'returning' };
  });
  return toScans([...eventsOf(awb), ...back], awb.returnAwbNumber !== null);
}
