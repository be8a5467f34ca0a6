import { SetupError } from '@rigshop/service-kit/config';
import { errorCode } from '@rigshop/service-kit/log';
import { withCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import type { Say } from '../say';
import { goodsAgainstPayments } from './check-goods';
import { invoiceNumbers, invoicesAgainstPayments } from './check-invoices';
import { owedWork } from './check-owed-work';
import { paymentsAgainstOrders } from './check-payments';
import { holdsAgainstOrders, stockAgainstHolds, stockAgainstItsLog } from './check-stock';
import { explainedByEvents, parkedEvents } from './events';
import type { Check } from './finding';

const SHOWN = 20;
const UNKNOWN_TABLE_OR_COLUMN = ['42P01', '42703'];

const CHECKS: Record<string, Check> = {
  'Stock against holds': stockAgainstHolds,
  'Stock against its log': stockAgainstItsLog,
  'Holds against orders': holdsAgainstOrders,
  'Payments against orders': paymentsAgainstOrders,
  'Goods against payments': goodsAgainstPayments,
  'Invoices against payments': invoicesAgainstPayments,
  'Invoice numbers': invoiceNumbers,
  'Parked events': parkedEvents,
  'Owed work': owedWork,
};

export interface Verdict {
  title: string;
  faults: string[];
  /** Differences that an event on its way will end. */
  catchingUp: number;
}

/**
 * The databases are read one after another while the shop sells. So a difference is a fault only if no event
 * was on its way to end it, and it is still there, just the same, afterwards.
 */
export async function examine(cluster: Cluster): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const [title, check] of Object.entries(CHECKS)) {
    const found = await check(cluster);
    const explained = new Set(await explainedByEvents(cluster, found));
    const suspects = found.filter((finding) => !explained.has(finding)).map(({ text }) => text);
    const again = new Set(suspects.length > 0 ? (await check(cluster)).map(({ text }) => text) : []);
    verdicts.push({ title, faults: suspects.filter((text) => again.has(text)), catchingUp: explained.size });
  }
  return verdicts;
}

async function notes(cluster: Cluster): Promise<string[]> {
  const [state] = await cluster.query<{ paused: boolean; waiting: number }>(
    'documents',
    'SELECT EXISTS (SELECT FROM pause) AS paused, (SELECT count(*)::int FROM order_copies WHERE waits) AS waiting',
  );
  if (state?.paused) return ['Invoicing and expiry are paused after a restore. See: rigshop resume'];
  return state?.waiting ? [`Orders whose documents wait for the company's details: ${state.waiting}`] : [];
}

/** Only reads. Answers whether all is well. */
export function doctor(config: LauncherConfig, say: Say): Promise<boolean> {
  return withCluster(config, say, async (cluster) => {
    const verdicts = await examine(cluster).catch((error: unknown) => {
      if (!UNKNOWN_TABLE_OR_COLUMN.includes(errorCode(error) ?? '')) throw error;
      throw new SetupError('The data is from another release. Start the shop once, so that it is migrated.');
    });
    for (const { title, faults, catchingUp } of verdicts) {
      say(
        `${faults.length > 0 ? 'FAULT' : 'ok   '}  ${title}${catchingUp > 0 ? ` (${catchingUp} catching up)` : ''}`,
      );
      for (const fault of faults.slice(0, SHOWN)) say(`         ${fault}`);
      if (faults.length > SHOWN) say(`         and ${faults.length - SHOWN} more`);
    }
    const count = verdicts.flatMap(({ faults }) => faults).length;
    say(
      ['', ...(await notes(cluster)), count === 0 ? 'Nothing is wrong.' : `Faults found: ${count}`].join(
        '\n',
      ),
    );
    return count === 0;
  });
}
