import type { ParcelStage } from '@rigshop/contracts/couriers';
import type { Scan } from './courier';

/** `refused` is apart from `returning`, because a buyer may yet change their mind. */
export type Meaning = ParcelStage | 'refused' | null;

export interface CourierEvent {
  at: Date | null;
  meaning: Meaning;
  text: string;
}

/**
 * Couriers use the same codes on the way back as on the way out, so each event is read by what came before it.
 * A delivery after a bare refusal may be to either end, and is left unknown.
 */
export function toScans(events: CourierEvent[], isComingBack: boolean): Scan[] {
  const firstTime = (wanted: Meaning): number =>
    Math.min(...events.filter(({ meaning }) => meaning === wanted).map(({ at }) => at?.getTime() ?? 0));
  const [turnedAt, refusedAt] = [firstTime('returning'), firstTime('refused')];

  function stageOf(meaning: Meaning, time: number): ParcelStage | null {
    if (meaning === 'refused') return 'returning';
    if (meaning === 'delivered') {
      if (isComingBack || time >= turnedAt) return 'returned';
      return time >= refusedAt ? null : 'delivered';
    }
    const isOnTheWay = meaning === 'picked_up' || meaning === 'in_transit' || meaning === 'failed_attempt';
    return isOnTheWay && time > turnedAt ? 'returning' : meaning;
  }

  const scans = events.flatMap(({ at, meaning, text }) =>
    at ? [{ at, stage: stageOf(meaning, at.getTime()), text }] : [],
  );
  const isSaid = scans.some(({ stage }) => stage === 'returning' || stage === 'returned');
  const latest = latestOf(scans);
  return isComingBack && !isSaid && latest ? [...scans, { ...latest, stage: 'returning' }] : scans;
}

export function latestOf(scans: Scan[]): Scan | undefined {
  return scans.toSorted((a, b) => a.at.getTime() - b.at.getTime()).at(-1);
}
