import type { TaskSummary } from '@rigshop/contracts/orders';
import { sum } from '@rigshop/money';
import { addDays, dayOf, daysBetween, instantOf } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ContactMessages } from '../db/schema';
import { SalesQuoteListings } from '../sales-quotes/tables';
import { courierDesks } from '../shipments/pickups';

export async function countTasks(sql: Sql, now: Date): Promise<TaskSummary> {
  const today = dayOf(now);
  const [bookingsToday = 0] = await values<number>(
    sql,
    "SELECT count(*) FROM jobs WHERE state = 'scheduled' AND starts_at >= $1 AND starts_at < $2",
    [instantOf(today), instantOf(addDays(today, 1))],
  );
  const tasks = await rows<Omit<TaskSummary['tasks'][number], 'daysLeft'>>(
    sql,
    `SELECT task, count(*), min(deadline) FILTER (WHERE task IN ('settle_return', 'settle_claim')) AS deadline
     FROM order_listings, unnest(tasks) AS task WHERE tasks <> '{}' GROUP BY task ORDER BY task`,
  );
  const desks = await courierDesks(sql, now);
  return {
    tasks: tasks.map((task) => ({
      ...task,
      daysLeft: task.deadline === null ? null : daysBetween(today, task.deadline),
    })),
    bookingsToday,
    labelsToPrint: sum(desks.map(({ unprinted }) => unprinted)),
    pickupsToOrder: desks.filter(({ needsPickup }) => needsPickup).length,
    openMessages: await sql.countBy(ContactMessages, { done: false }),
    quoteRequests: await sql.countBy(SalesQuoteListings, { state: 'requested' }),
  };
}
