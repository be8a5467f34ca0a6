import { OVERDUE_MINUTES, type OverdueWork } from '@rigshop/contracts/gateway';

export type Overdue = Omit<OverdueWork, 'since'> & { since: Date };

/** Each service says in its view `owed_work` what it has yet to do, and since when. */
export const OVERDUE_WORK = `
  SELECT kind, count(*)::int AS count, min(since) AS since FROM owed_work
  WHERE since < now() - interval '${OVERDUE_MINUTES} minutes' GROUP BY kind ORDER BY kind`;
