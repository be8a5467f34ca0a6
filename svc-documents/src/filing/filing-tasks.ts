import type { FilingTasks } from '@rigshop/contracts/documents';
import { dayOf, daysBetween, type Day } from '@rigshop/romania/calendar';
import { rows, values } from '@rigshop/service-kit/database';
import type { Dependencies } from '../dependencies';
import { conditionParameters, CONDITIONS, FISCAL_DOCUMENTS } from './list-filings';

const GRANT_WARNING_DAYS = 30;

export async function filingTasks({ database, anaf, now }: Dependencies): Promise<FilingTasks> {
  const [sql, connected, today] = [database.manager, await anaf(), dayOf(now())];
  async function task(state: keyof typeof CONDITIONS): Promise<FilingTasks['unfiled']> {
    const [found] = await rows<{ count: number; first: Day | null }>(
      sql,
      `SELECT count(*), min(file_by) AS first FROM ${FISCAL_DOCUMENTS} AND ${CONDITIONS[state]}`,
      conditionParameters(connected, now()),
    );
    return { count: found?.count ?? 0, daysLeft: found?.first ? daysBetween(today, found.first) : null };
  }
  const endsAt = await connected?.grant.endsAt();
  const grantDays = endsAt ? daysBetween(today, dayOf(endsAt)) : Infinity;
  const [listedAt] = await values<Date | null>(
    sql,
    'SELECT listed_through FROM filing_services WHERE service = $1',
    [connected?.service],
  );
  return {
    filing: connected ? (connected.counts ? 'automatic' : 'trial') : 'by_hand',
    listedAt: listedAt?.toISOString() ?? null,
    grantDaysLeft: grantDays <= GRANT_WARNING_DAYS ? grantDays : null,
    unfiled: await task('unfiled'),
    due: await task('due'),
    rejected: await task('rejected'),
    blocked: await task('blocked'),
    older: await task('older'),
  };
}
