import { z } from 'zod';
import { pricedLine } from '../catalog/holds';
import { event } from '../event';
import { bani, day, instant, localized } from '../wire';
import { customerDetails } from './details';
import { namedProduct } from './lines';
import { cancelReason } from './states';

export const jobState = z.enum([
  'scheduled',
  'received',
  'diagnosed',
  'awaiting_approval',
  'awaiting_parts',
  'in_repair',
  'quality_check',
  'ready',
  'collected',
  'declined',
  'cancelled',
  'no_show',
]);
export type JobState = z.infer<typeof jobState>;

/** What staff choose outright. An intake, a quote, its answer and a claim's outcome lead to the other states. */
export const jobStep = jobState.exclude(['scheduled', 'received', 'awaiting_approval', 'declined']);
export type JobStep = z.infer<typeof jobStep>;

export const jobAction = z.enum([
  ...jobStep.options,
  'intake',
  'quote',
  'answer',
  'conclude',
  'billing',
  'payment',
]);
export type JobAction = z.infer<typeof jobAction>;

export const claimOutcome = z.enum(['repair', 'replacement', 'refund', 'rejection']);
export type ClaimOutcome = z.infer<typeof claimOutcome>;

export const jobSlot = z.object({ start: instant, end: instant });

export const intake = z.object({
  device: z.string(),
  serial: z.string(),
  condition: z.string(),
  accessories: z.string(),
  receivedAt: instant,
});

export const jobQuote = z.object({
  number: z.int().describe('From 1. An answer names it, so that it cannot approve a later one unseen'),
  state: z.enum(['sent', 'approved', 'declined']),
  lines: z.array(pricedLine).describe('Parts first, as products; then labour, as services'),
  declineFee: bani.describe('What is owed if it is declined, such as the diagnosis'),
  amends: z
    .boolean()
    .describe('An earlier quote is approved. Declining this one keeps that one, and costs nothing more'),
  note: z.string(),
  sentAt: instant,
});
export type JobQuote = z.infer<typeof jobQuote>;

export const jobClaim = z.object({
  orderId: z.string().describe('The order that sold the item'),
  line: z.int(),
  itemName: localized,
  serial: z.string().nullable(),
  dueBy: day.describe('The legal deadline for the remedy'),
  outcome: claimOutcome.nullable(),
  reason: z.string().describe('What was done, or why the claim is rejected'),
  replacementSerial: z.string().nullable(),
  parts: z
    .array(namedProduct.extend({ quantity: z.int(), serials: z.array(z.string()) }))
    .describe('What a repair fitted. Of a replacement, the first is the new unit'),
});
export type JobClaim = z.infer<typeof jobClaim>;

export const timelineEntry = z.object({
  at: instant,
  state: jobState.nullable().describe('The state that the job entered; null for a note alone'),
  note: z.string(),
});

/** All of a job that its customer may see. Internal notes, photos and the licence key are kept apart. */
export const job = z.object({
  serviceId: z.int(),
  serviceName: localized,
  imageUrl: z.string().nullable(),
  state: jobState,
  slot: jobSlot.nullable().describe('Without one, the shop calls back'),
  slotRevision: z.int().describe('Counts the moves, from 0'),
  reminded: z.boolean().describe('The reminder for this slot is owed'),
  intake: intake.nullable(),
  quote: jobQuote.nullable().describe("The latest. Once it is answered, the order's pricing follows it"),
  claim: jobClaim.nullable().describe('Set for a warranty claim, which costs nothing'),
  timeline: z
    .array(timelineEntry)
    .describe('Oldest first, and only ever added to. A walk-in begins at `received`'),
});
export type Job = z.infer<typeof job>;

export const jobSnapshot = job.extend({
  id: z.string().describe('Its order, if it has one, has the same number and revision'),
  revision: z.int(),
  createdAt: instant,
  holdId: z.string().describe('Of its parts'),
  customer: customerDetails,
  cancelReason: cancelReason.nullable(),
  hasOrder: z.boolean().describe('A warranty claim has none, unless money was recorded on it'),
});
export type JobSnapshot = z.infer<typeof jobSnapshot>;

const carriesJob = z.object({ job: jobSnapshot });

/** Each of these carries the whole job. A missed appointment counts as cancelled. */
export const jobEvents = {
  opened: event('job.opened', carriesJob),
  updated: event('job.updated', carriesJob),
  collected: event('job.collected', carriesJob),
  cancelled: event('job.cancelled', carriesJob),
};

/** A warranty claim, as the order that sold the item knows it. */
export const repair = z.object({
  jobId: z.string(),
  line: z.int(),
  serial: z.string().nullable(),
  state: jobState,
  outcome: claimOutcome.nullable(),
  receivedAt: instant.nullable(),
  returnedAt: instant.nullable().describe('The time from `receivedAt` until then extends the cover'),
});
export type Repair = z.infer<typeof repair>;
