import type { MailKind } from '@rigshop/contracts/documents';
import type { Job, JobState, OrderSnapshot } from '@rigshop/contracts/orders';

/** An entry's place on the timeline is its mail's cause, so a state that is entered twice is told twice. */
const STEP_MAILS: Partial<Record<JobState, MailKind>> = {
  received: 'job_received',
  awaiting_parts: 'job_awaiting_parts',
  ready: 'job_ready',
  no_show: 'job_missed',
};

/** These are owed only while they are true. */
export const PASSING_JOB_MAILS: MailKind[] = [
  'booking_moved',
  'booking_reminder',
  'job_quote',
  'job_approved',
  'job_declined',
  'job_awaiting_parts',
  'job_ready',
  'shop_quote_answered',
];

type Owed = [isOwed: boolean, kind: MailKind, cause: string | number];

function aboutTimeline({ timeline }: Job): Owed[] {
  const latest = timeline.findLastIndex(({ state }) => state !== null);
  return timeline.flatMap(({ state, note }, place): Owed[] => {
    const kind = state ? STEP_MAILS[state] : undefined;
    if (kind) return [[place === latest || !PASSING_JOB_MAILS.includes(kind), kind, place]];
    // A quote's mail carries its own note.
    return [[note !== '' && state !== 'awaiting_approval', 'job_note', place]];
  });
}

export function owedJobMails({ cancelReason }: OrderSnapshot, job: Job): { kind: MailKind; cause: string }[] {
  const { state, quote, slotRevision } = job;
  const wasBooked = job.timeline[0]?.state === 'scheduled';
  const hasMoved = state === 'scheduled' && slotRevision > 0;
  const number = quote?.number ?? 0;
  const owed: Owed[] = [
    [wasBooked, job.claim ? 'claim_opened' : 'booked', 'order'],
    [wasBooked, 'shop_booking', 'order'],
    [hasMoved, 'booking_moved', slotRevision],
    [hasMoved, 'shop_booking_changed', slotRevision],
    [cancelReason === 'buyer', 'shop_booking_changed', 'cancelled'],
    [state === 'scheduled' && job.reminded, 'booking_reminder', slotRevision],
    [state === 'awaiting_approval', 'job_quote', number],
    [quote?.state === 'approved', 'job_approved', number],
    [quote?.state === 'declined', 'job_declined', number],
    [quote !== null && quote.state !== 'sent', 'shop_quote_answered', number],
    ...aboutTimeline(job),
  ];
  return owed.filter(([isOwed]) => isOwed).map(([, kind, cause]) => ({ kind, cause: String(cause) }));
}
