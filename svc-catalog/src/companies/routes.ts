import { companyRoutes, type CompanyLookup } from '@rigshop/contracts/catalog';
import { cuiDigits } from '@rigshop/romania/identifiers';
import type { Database, Sql } from '@rigshop/service-kit/database';
import type { Poller } from '@rigshop/service-kit/poller';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { setTimeout as sleep } from 'node:timers/promises';
import { recall, vatStatusIn, type Mode } from './memory';
import { isDue, request } from './requests';

const WAIT_MS = 4000;
const LOOK_EVERY_MS = 200;

/** Any replica may make the call, so its end is seen in the database. */
async function askAndWait(sql: Sql, cui: string, lookups: Poller): Promise<void> {
  const deadline = Date.now() + WAIT_MS;
  await request(sql, cui, 'form');
  do {
    lookups.wake();
    await sleep(LOOK_EVERY_MS);
  } while (Date.now() < deadline && (await isDue(sql, cui)));
}

/** `lookups` is missing in a demo that has no stand-in. */
export function companyApi(server: Server, { manager: sql }: Database, mode: Mode, lookups?: Poller): void {
  serve(server, companyRoutes.lookUp, async ({ body }): Promise<CompanyLookup> => {
    const cui = cuiDigits(body.cui);
    if (lookups && !(await recall(sql, cui))?.isFresh) await askAndWait(sql, cui, lookups);
    const answer = await recall(sql, cui);
    if (!answer) return { result: 'unavailable', company: null, checkedAt: null };
    const { company, checkedAt } = answer;
    if (vatStatusIn(answer, mode) === null) return { result: 'not_in_demo', company, checkedAt: null };
    return { result: company ? 'found' : 'not_found', company, checkedAt: checkedAt.toISOString() };
  });
}
