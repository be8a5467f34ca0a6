import { rows, type Database } from '@rigshop/service-kit/database';
import type { Gauge } from '@rigshop/service-kit/metrics';
import { isPaused } from '@rigshop/service-kit/pause';
import type { Workers } from './workers';

/** Counted in the database, which holds all that is owed even while Redis is down or empty. */
function perQueue(database: Database, figure: string): () => Promise<Record<string, number>> {
  return async () => {
    const found = await rows<{ queue: string; value: number }>(
      database.manager,
      `SELECT kind AS queue, coalesce(${figure}, 0)::float AS value
       FROM unnest('{pdfs,mails}'::text[]) AS kind LEFT JOIN owed_work USING (kind) GROUP BY kind`,
    );
    return Object.fromEntries(found.map(({ queue, value }) => [queue, value]));
  };
}

export function documentGauges(database: Database, workers: Pick<Workers, 'redisIsUp'>): Gauge[] {
  return [
    {
      name: 'queue_depth',
      help: 'PDFs and mails that are owed',
      label: 'queue',
      read: perQueue(database, 'count(since)'),
    },
    {
      name: 'queue_age_seconds',
      help: 'How long the oldest has waited',
      label: 'queue',
      read: perQueue(database, 'extract(epoch FROM now() - min(since))'),
    },
    {
      name: 'redis_up',
      help: 'Whether it is connected to Redis',
      read: async () => Number(workers.redisIsUp()),
    },
    {
      name: 'paused',
      help: 'Whether invoicing and expiry wait for the owner after a restore',
      read: async () => Number(await isPaused(database.manager)),
    },
  ];
}
