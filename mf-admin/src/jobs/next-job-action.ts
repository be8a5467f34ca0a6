import type { AdminServiceOrder, JobState, JobStep } from '@rigshop/contracts/orders';

export type JobAction = JobStep | 'intake' | 'quote' | 'answer' | 'conclude' | 'billing' | 'payment';

const HAND_OVER: JobAction[] = ['collected', 'billing', 'payment'];

/** By preference. Payment waits for the end of the work, when the price is known. */
const USUAL: Record<JobState, JobAction[]> = {
  scheduled: ['intake'],
  received: ['diagnosed'],
  diagnosed: ['quote', 'conclude', 'in_repair'],
  awaiting_approval: ['answer'],
  awaiting_parts: ['in_repair'],
  in_repair: ['conclude', 'quality_check'],
  quality_check: ['conclude', 'ready'],
  ready: HAND_OVER,
  declined: HAND_OVER,
  collected: [],
  cancelled: [],
  no_show: [],
};

type Facts = Pick<AdminServiceOrder, 'status' | 'jobSteps' | 'can' | 'billingAddress'>;

/** The one action that a job's page highlights. */
export function nextJobAction({ status, jobSteps, can, billingAddress }: Facts): JobAction | null {
  const possible: Partial<Record<JobAction, boolean>> = {
    ...Object.fromEntries(jobSteps.map((step) => [step, true])),
    intake: can.takeIn,
    quote: can.quote,
    conclude: can.conclude,
    billing: billingAddress === null,
    answer: true,
    payment: true,
  };
  return USUAL[status].find((action) => possible[action]) ?? null;
}
