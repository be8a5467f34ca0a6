import { fold } from '@rigshop/romania/text';
import { z } from 'zod';
import type { Scan } from '../courier';
import { id, text } from '../http';
import { latestOf, toScans, type CourierEvent, type Meaning } from '../scans';
import { readInstant } from '../wire-values';

const BY_ID: [number[], Meaning][] = [
  [[1], 'created'],
  [[4], 'picked_up'],
  [[5, 7, 33, 37, 56, 84, 85], 'in_transit'],
  [[9], 'delivered'],
  [[16, 35, 93], 'refused'],
];

/** For the stages whose ids are not known. No label is ever taken for a delivery. */
const BY_LABEL: [RegExp, Meaning][] = [
  [/\bpierdut/, 'lost'],
  [/\bretur\w* (la|catre) expeditor|^(colet )?in retur/, 'returning'],
  [/\brefuz/, 'refused'],
  [/\b(incarcat|depus|depozitat)\w* in (easybox|locker)/, 'in_locker'],
  [/\blivrare (esuata|nereusita)|\bnelivrat/, 'failed_attempt'],
];

const flag = z
  .union([z.boolean(), z.literal([0, 1])])
  .nullish()
  .transform(Boolean);
const event = z.object({ statusId: id, statusLabel: text, statusDate: text, reason: text });
type StatusEvent = z.infer<typeof event>;

export const awbStatus = z.object({
  expeditionSummary: z.object({ canceled: flag, deliveryAttempts: z.int().nullish() }),
  expeditionStatus: event.nullish().catch(null),
  expeditionHistory: z.array(event),
  parcelsStatus: z.array(event.extend({ parcelAwbNumber: id, inReturn: flag })),
});
export type AwbStatus = z.infer<typeof awbStatus>;

function readEvent(
  { statusId, statusLabel, statusDate, reason }: StatusEvent,
  attempts: number,
): CourierEvent {
  const known =
    BY_ID.find(([ids]) => ids.includes(Number(statusId))) ??
    BY_LABEL.find(([pattern]) => pattern.test(fold(statusLabel)));
  return {
    at: readInstant(statusDate),
    meaning: known?.[1] ?? (reason && attempts > 0 ? 'failed_attempt' : null),
    text: [statusLabel, reason].filter(Boolean).join(': '),
  };
}

/** The AWB's own history says `delivered` with its first box, so the boxes decide whether it has ended. */
export function readStatus(status: AwbStatus): Scan[] {
  const { expeditionSummary: summary, expeditionHistory, expeditionStatus, parcelsStatus: boxes } = status;
  const read = (each: StatusEvent): CourierEvent => readEvent(each, summary.deliveryAttempts ?? 0);
  const isComingBack = boxes.some(({ inReturn }) => inReturn);
  const arrived = new Set(
    boxes
      .filter((box) => read(box).meaning === 'delivered' && box.inReturn === isComingBack)
      .map(({ parcelAwbNumber }) => parcelAwbNumber),
  );
  const haveAllArrived = boxes.every(({ parcelAwbNumber }) => arrived.has(parcelAwbNumber));

  const events = [...expeditionHistory, ...(expeditionStatus ? [expeditionStatus] : []), ...boxes]
    .map(read)
    .map((each): CourierEvent =>
      each.meaning === 'delivered' && !haveAllArrived ? { ...each, meaning: 'in_transit' } : each,
    );
  const scans = toScans(events, isComingBack);
  const latest = latestOf(scans);
  return summary.canceled && latest ? [...scans, { ...latest, stage: 'cancelled' }] : scans;
}
