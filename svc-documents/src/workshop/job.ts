import type { Job, OrderSnapshot } from '@rigshop/contracts/orders';
import type { Database } from '@rigshop/service-kit/database';
import type { About } from '../about';
import type { Topic } from '../mail/template';
import { buyerOf, orders } from '../order-mails/topic';
import { findOrder } from '../orders/find-order';

/** All that the workshop's mails and documents know of a job. Only this file knows where it comes from. */
export interface WorkshopJob
  extends Job, Pick<OrderSnapshot, 'id' | 'createdAt' | 'details' | 'cancelReason'> {
  /** What it charges. */
  order: OrderSnapshot;
}

export function aboutJob(aboutId: string): About {
  return { about: 'job', aboutId };
}

export function jobOf(order: OrderSnapshot): WorkshopJob | null {
  const { job, id, createdAt, details, cancelReason } = order;
  return job && { ...job, id, createdAt, details, cancelReason, order };
}

export async function findJob(database: Database, id: string): Promise<WorkshopJob | null> {
  return jobOf((await findOrder(database, id)).snapshot);
}

export const jobs: Topic<WorkshopJob> = {
  async find(sql, mail, lock) {
    const job = jobOf(await orders.find(sql, mail, lock));
    if (!job) throw new Error('A mail names a job that is not known');
    return job;
  },
  recipient: ({ id, details: { email, language }, order }) => ({
    ...aboutJob(id),
    email,
    language,
    unproven: buyerOf(order).unproven,
  }),
};
