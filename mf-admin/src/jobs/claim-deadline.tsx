import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import type { ReactNode } from 'react';
import { Deadline } from '../returns/deadline';

/** Counts down until the claim has its outcome. */
export function ClaimDeadline({ job }: { job: AdminServiceOrder }): ReactNode {
  return job.claim && !job.claim.outcome && !isVoid(job) && <Deadline day={job.claim.dueBy} />;
}
