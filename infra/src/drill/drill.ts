import { rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { answersOk } from '../launcher/node-server';
import type { Say } from '../say';
import { SERVERS } from '../workspaces';
import { audit, noteArrivals, type Arrivals } from './audit';
import { openReplicatedShop, REPLICAS, type ReplicatedShop } from './replicated-shop';
import { startTrade, type Trade } from './trade';

const WAIT_LIMIT_MS = 120_000;

/** The short form takes the servers all at once, and the full one in turn. */
const FORMS = {
  short: { buyers: 2, groups: [SERVERS], downMs: 500, natsDownMs: 500, salesBetween: 2 },
  // NATS stays away for longer than its client tries by default.
  full: {
    buyers: 4,
    groups: SERVERS.map((name) => [name]),
    downMs: 2000,
    natsDownMs: 25_000,
    salesBetween: 8,
  },
};

interface Step {
  title: string;
  /** Whether it is a release, during which no request may fail. */
  planned?: boolean;
  act(): Promise<void>;
}

export interface Outcome {
  steps: string[];
  orders: number;
  faults: string[];
}

async function until(isSo: () => boolean | Promise<boolean>): Promise<boolean> {
  for (const deadline = Date.now() + WAIT_LIMIT_MS; Date.now() < deadline; await sleep(250))
    if (await isSo()) return true;
  return false;
}

function stepsOf(
  shop: ReplicatedShop,
  { groups, downMs, natsDownMs }: (typeof FORMS)['full' | 'short'],
): Step[] {
  async function restart(
    names: string[],
    signal: NodeJS.Signals,
    meanwhile: () => Promise<unknown>,
  ): Promise<void> {
    await Promise.all(names.map((name) => shop.part(name).stop(signal)));
    await meanwhile();
    await Promise.all(names.map((name) => shop.part(name).start()));
  }
  const kill = (names: string[], ms = downMs): Promise<void> => restart(names, 'SIGKILL', () => sleep(ms));
  const wipeNats = async (): Promise<void> =>
    rmSync(path.join(shop.config.DATA_DIR, 'nats'), { recursive: true });

  const rolling = groups.map((group) => ({
    title: `Rolling restart of ${group.join(', ')}`,
    planned: true,
    async act() {
      for (const replica of REPLICAS) {
        await restart(
          group.map((name) => `${name}-${replica}`),
          'SIGTERM',
          async () => {},
        );
        // Until the balancers have noticed, as `minReadySeconds` does.
        await sleep(2500);
      }
    },
  }));
  // Both replicas, when in turn, so that the service is really gone.
  const killings = groups.map((group) => ({
    title: `kill -9 ${group.join(', ')}`,
    act: () =>
      kill(
        group.flatMap((name) => REPLICAS.slice(0, group.length > 1 ? 1 : 2).map((each) => `${name}-${each}`)),
      ),
  }));
  return [
    ...rolling,
    ...killings,
    { title: 'kill -9 PostgreSQL', act: () => kill(['postgres']) },
    { title: 'kill -9 Redis, which loses its data', act: () => kill(['redis']) },
    { title: 'kill -9 NATS', act: () => kill(['nats'], natsDownMs) },
    { title: 'kill -9 NATS, which loses its data', act: () => restart(['nats'], 'SIGKILL', wipeNats) },
  ];
}

async function runStep(
  step: Step,
  shop: ReplicatedShop,
  trade: Trade,
  salesBetween: number,
  say: Say,
): Promise<string[]> {
  const [began, failuresBefore] = [Date.now(), trade.failures.length];
  await step.act();
  const sold = trade.sales.length;
  const recovered = await until(
    async () => trade.sales.length >= sold + salesBetween && (await answersOk(`${shop.url}/api/health`)),
  );
  const failures = trade.failures.slice(failuresBefore);
  say(
    `${step.title}: ${((Date.now() - began) / 1000).toFixed(0)} s, ${failures.length} requests failed and were repeated`,
  );
  if (!recovered) return [`The shop did not recover from: ${step.title}`];
  return step.planned ? failures.map((failure) => `${step.title} failed ${failure}`) : [];
}

/** Sells without a pause while parts are restarted and killed, and then checks the books. All of it is on loopback. */
export async function drill({ form, say }: { form: keyof typeof FORMS; say: Say }): Promise<Outcome> {
  say('Starting two replicas of everything');
  const shop = await openReplicatedShop();
  const steps = stepsOf(shop, FORMS[form]);
  const faults: string[] = [];
  const arrivals: Arrivals = new Map();
  let isSound = false;
  try {
    const trade = await startTrade(shop, FORMS[form].buyers);
    try {
      for (const step of steps) {
        if (faults.length > 0) break;
        faults.push(...(await runStep(step, shop, trade, FORMS[form].salesBetween, say)));
        noteArrivals(shop, arrivals);
      }
    } finally {
      await trade.stop();
    }
    let books = await audit(shop, trade, arrivals);
    for (const deadline = Date.now() + WAIT_LIMIT_MS; books.faults.length > 0 && Date.now() < deadline;) {
      await sleep(1000);
      books = await audit(shop, trade, arrivals);
    }
    faults.push(...books.faults);
    isSound = faults.length === 0;

    say(`\n${trade.sales.length} orders were acknowledged, and ${books.repeatedMails} mails came twice.`);
    say(
      isSound
        ? 'Each order exists once, with its money and its invoice. Stock adds up, and no number is missing.'
        : faults.join('\n'),
    );
    return { steps: steps.map(({ title }) => title), orders: trade.sales.length, faults };
  } finally {
    if (!isSound) say(`The data and the logs are kept in ${shop.config.DATA_DIR}`);
    await shop.close({ keepData: !isSound });
  }
}
