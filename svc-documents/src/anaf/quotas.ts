import { dayOf } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { setTimeout as sleep } from 'node:timers/promises';
import { AnafError } from './anaf';

/** For one message. ANAF has been seen to allow 20 and 10, and the owner may need some in SPV. */
const A_DAY = { status: 16, download: 5 };

/** 800 calls a minute, of the 1,000 that ANAF allows. */
const CALL_EVERY_MS = 75;

export async function waitForTurn(sql: Sql): Promise<void> {
  const [waitMs = 0] = await values<number>(
    sql,
    `INSERT INTO anaf_turns (last_call_at) VALUES (clock_timestamp()) ON CONFLICT (only_row) DO UPDATE
       SET last_call_at = greatest(anaf_turns.last_call_at + $1 * interval '1 ms', clock_timestamp())
     RETURNING extract(epoch FROM last_call_at - clock_timestamp())::float * 1000`,
    [CALL_EVERY_MS],
  );
  if (waitMs > 0) await sleep(waitMs);
}

/** Counts a call before it is made, so that neither a crash nor a second replica gets past the limit. */
export async function countCall(sql: Sql, kind: keyof typeof A_DAY, subject: string): Promise<void> {
  const counted = await rows(
    sql,
    `WITH earlier AS (DELETE FROM anaf_calls WHERE day < $1)
     INSERT INTO anaf_calls (day, kind, subject) VALUES ($1, $2, $3)
     ON CONFLICT (day, kind, subject) DO UPDATE SET count = anaf_calls.count + 1 WHERE anaf_calls.count < $4 RETURNING count`,
    [dayOf(new Date()), kind, subject, A_DAY[kind]],
  );
  if (counted.length === 0) throw new AnafError('quota', "Today's calls about this message are used up");
}
