import { CHECKS } from '@rigshop/contracts/doctor';
import { SetupError } from '@rigshop/service-kit/config';
import { errorCode } from '@rigshop/service-kit/log';
import { readPause } from '@rigshop/service-kit/operations';
import { withCluster, type Cluster } from '../launcher/cluster';
import type { LauncherConfig } from '../launcher/config';
import type { Say } from '../say';
import { documents } from '../services';
import { explainedByEvents, findAll } from './findings';

const SHOWN = 20;
const UNKNOWN_TABLE_OR_COLUMN = ['42P01', '42703'];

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
export async function runChecks(cluster: Cluster): Promise<Verdict[]> {
  const found = await findAll(cluster);
  const explained = await explainedByEvents(cluster, found);
  const suspects = found.filter((finding) => !explained.has(finding));
  const again = new Set(suspects.length > 0 ? (await findAll(cluster)).map(({ text }) => text) : []);
  return CHECKS.map((title) => ({
    title,
    faults: suspects.filter(({ check, text }) => check === title && again.has(text)).map(({ text }) => text),
    catchingUp: [...explained].filter(({ check }) => check === title).length,
  }));
}

async function notes(cluster: Cluster): Promise<string[]> {
  const db = cluster.of('documents');
  if (await readPause(db)) return ['Invoicing and expiry are paused after a restore. See: rigshop resume'];
  const waiting = await documents.countWaitingOrders(db);
  return waiting > 0 ? [`Orders whose documents wait for the company's details: ${waiting}`] : [];
}

/** Only reads. Answers whether all is well. */
export function doctor(config: LauncherConfig, say: Say): Promise<boolean> {
  return withCluster(config, say, async (cluster) => {
    const verdicts = await runChecks(cluster).catch((error: unknown) => {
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
    for (const line of ['', ...(await notes(cluster))]) say(line);
    say(count === 0 ? 'Nothing is wrong.' : `Faults found: ${count}`);
    return count === 0;
  });
}
