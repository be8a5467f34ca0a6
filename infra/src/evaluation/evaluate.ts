import { SetupError } from '@rigshop/service-kit/config';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildStale } from '../build/build-stale';
import { assistantConfig } from '../launcher/config';
import { reservePorts } from '../launcher/ports';
import { createShop } from '../launcher/shop';
import { say } from '../say';
import { HELD_OUT } from './held-out';
import type { Question } from './question';
import { putQuestion, type Result } from './score';
import { TUNING } from './tuning';

const SERVERS = ['svc-catalog', 'svc-orders', 'svc-chat', 'gateway'] as const;

function score(results: Result[]): string {
  const right = results.filter(({ missed }) => missed.length === 0).length;
  return `${right} of ${results.length} (${((100 * right) / results.length).toFixed(1)}%)`;
}

async function scorePart(name: string, url: string, questions: Question[]): Promise<Result[]> {
  const results: Result[] = [];
  for (const question of questions) results.push(await putQuestion(url, question));
  const inLanguage = (wanted: string): string =>
    score(results.filter(({ question }) => question[0] === wanted));
  const byModel = results.filter(({ reply }) => reply.answeredBy === 'model').length;
  say(
    `${name}: ${score(results)}. Romanian ${inLanguage('ro')}, English ${inLanguage('en')}. The model answered ${byModel}.`,
  );
  return results;
}

/** Scores an assistant in a demo shop of its own. Misses are shown only for the tuning part, so that the other stays unseen. */
export async function evaluate(assistant: 'rules' | 'model'): Promise<void> {
  if (assistant === 'model' && !process.env.OPENAI_API_KEY)
    throw new SetupError('Set OPENAI_API_KEY to score the model.');
  await buildStale(SERVERS, 'production', say);
  const ports = await reservePorts();
  const DATA_DIR = mkdtempSync(path.join(tmpdir(), 'rigshop-evaluation-'));
  const model = assistant === 'model' ? assistantConfig.parse(process.env) : {};
  const shop = await createShop({
    servers: SERVERS,
    say,
    environment: { ...model, DATA_DIR, PORT: String(ports.of('gateway')), RATE_LIMITS: 'off' },
  });
  try {
    await shop.start();
    for (const { question, reply, missed } of await scorePart('Tuning part', shop.url, TUNING)) {
      if (missed.length > 0)
        say(
          `  Missed ${missed.join(', ')}: ${JSON.stringify(question[1])}\n    ${JSON.stringify(reply.response)}`,
        );
    }
    if (HELD_OUT.length > 0) await scorePart('Held-out part', shop.url, HELD_OUT);
  } finally {
    await shop.stop();
    ports.release();
    rmSync(DATA_DIR, { recursive: true });
  }
}
