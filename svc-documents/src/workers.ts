import { rows, type Database } from '@rigshop/service-kit/database';
import { errorMessage, type Log } from '@rigshop/service-kit/log';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { traced } from '@rigshop/service-kit/tracing';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { ORDER_OR_JOB } from './about';
import type { Config } from './config';

const BATCH = 100;
const LEASE_SECONDS = 10;
const TABLES = ['documents', 'mails'] as const;

/** Work that is owed is a row with a `due_at`. Its job carries only the row's id, and clears `due_at` when done. */
export interface Job {
  table: (typeof TABLES)[number];
  concurrency: number;
  /** While it is not, its rows are left where they are. */
  isReady?(): boolean;
  run(id: string): Promise<void>;
  close(): Promise<void>;
}

/** What a job tells of its origin, for its trace. */
interface Cause {
  traceparent: string | null;
  orderId: string | null;
}

export interface Workers extends Poller {
  redisIsUp(): boolean;
}

/**
 * A row is queued again each time that its lease runs out. BullMQ ignores the repeat while it still has
 * the job, so nothing is lost when Redis loses its data, and nothing doubles when it does not.
 */
async function queueDueRows(database: Database, table: Job['table'], queue: Queue): Promise<boolean> {
  const due = await rows<Cause & { id: string }>(
    database.manager,
    `UPDATE ${table} SET due_at = $1::timestamptz + interval '${LEASE_SECONDS} seconds' WHERE id = ANY (ARRAY(
       SELECT id FROM ${table} WHERE due_at <= $1 ORDER BY due_at LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED))
     RETURNING id, traceparent, CASE WHEN ${ORDER_OR_JOB} THEN about_id END AS "orderId"`,
    [new Date()],
  );
  // A finished job is removed, or its id would swallow the next one.
  const opts = { removeOnComplete: true, removeOnFail: true };
  if (due.length > 0)
    await queue.addBulk(due.map(({ id, ...data }) => ({ name: table, data, opts: { ...opts, jobId: id } })));
  return due.length === BATCH;
}

export function startWorkers(
  jobs: Job[],
  { config, database, log }: { config: Config; database: Database; log: Log },
): Workers {
  const redis = new Redis(config.REDIS_URL, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  const shared = { connection: redis, prefix: config.NAMESPACE };
  const redisIsUp = (): boolean => redis.status === 'ready';
  let lastTrouble = '';
  const noteTrouble = (err: Error): void => {
    if (errorMessage(err) !== lastTrouble) log.warn({ err }, 'Trouble with Redis');
    lastTrouble = errorMessage(err);
  };
  redis.on('error', noteTrouble);

  // A process without workers queues for those that run elsewhere.
  const tables = config.DOCUMENTS_ROLE === 'api' ? TABLES : jobs.map(({ table }) => table);
  const queues = tables.map((table) => ({ table, queue: new Queue(table, shared).on('error', noteTrouble) }));
  const workers = jobs.map((job) => {
    const options = {
      ...shared,
      concurrency: job.concurrency,
      lockDuration: 15_000,
      stalledInterval: 5000,
      runRetryDelay: 1000,
    };
    const run = ({ id = '', data }: { id?: string; data: Cause }): Promise<void> =>
      traced(
        {
          name: `work on ${job.table}`,
          kind: 'consumer',
          parent: data.traceparent ?? undefined,
          orderId: data.orderId ?? undefined,
        },
        () => job.run(id),
      );
    const worker = new Worker<Cause>(job.table, run, options)
      .on('error', noteTrouble)
      .on('failed', (failed, err) =>
        log.warn({ err, id: failed?.id }, `A job on ${job.table} failed and will run again`),
      );
    // A printed document makes its mail due.
    return job.table === 'documents' ? worker.on('completed', () => dispatcher.wake()) : worker;
  });

  const dispatcher = startPoller({ name: 'Queueing due work', everyMs: 1500, restMs: 50, log }, async () => {
    if (!redisIsUp()) return false;
    const ready = queues.filter(({ table }) => jobs.find((job) => job.table === table)?.isReady?.() ?? true);
    const more = await Promise.all(ready.map(({ table, queue }) => queueDueRows(database, table, queue)));
    return more.includes(true);
  });

  return {
    redisIsUp,
    wake: () => dispatcher.wake(),
    async stop() {
      const dispatched = dispatcher.stop();
      // Without Redis a worker cannot hand its jobs back and would wait for ever. Their rows are still owed.
      if (redisIsUp()) await Promise.all([dispatched, ...workers.map((worker) => worker.close())]);
      await Promise.all(jobs.map((job) => job.close()));
      redis.disconnect();
    },
  };
}
