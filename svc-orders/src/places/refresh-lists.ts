import { COURIER_NAMES, type CourierName } from '@rigshop/contracts/couriers';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { errorMessage } from '@rigshop/service-kit/log';
import type { Courier } from '../couriers/courier';
import type { Dependencies } from '../dependencies';
import { replaceList, toLockerRows, toTownRows, type ListName } from './store-lists';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Longer than reading both lists takes. Past it, the replica that began is taken to have died. */
const CLAIM_MS = 10 * MINUTE_MS;
const RETRY_MS = { first: MINUTE_MS, later: 30 * MINUTE_MS };
/** A courier may really close half of its lockers, so a list this old gives way to a shorter one. */
const OUTDATED_MS = 7 * DAY_MS;

type Needs = Pick<Dependencies, 'database' | 'couriers' | 'now' | 'log'>;

/** For whoever learns that a courier's lists have changed. */
export async function markListsDue(sql: Sql, courier: CourierName, now: Date): Promise<void> {
  await sql.query('UPDATE place_lists SET due_at = $2 WHERE courier = $1', [courier, now]);
}

function isBelievable(listed: number, stored: number, isOutdated: boolean): boolean {
  return listed * 2 >= stored || (isOutdated && listed > 0);
}

async function refreshCourier(
  { database, now, log }: Needs,
  name: CourierName,
  courier: Courier,
): Promise<void> {
  const after = (ms: number): Date => new Date(now().getTime() + ms);
  const claim = after(CLAIM_MS);
  const claimed = await rows(
    database.manager,
    `INSERT INTO place_lists (courier, due_at) VALUES ($1, $2)
     ON CONFLICT (courier) DO UPDATE SET due_at = $2 WHERE place_lists.due_at <= $3 RETURNING courier`,
    [name, claim, now()],
  );
  if (claimed.length === 0) return;

  function keepOld(list: ListName, cause: string): null {
    log.warn({ courier: name, cause }, `The stored ${list} stay as they were`);
    return null;
  }
  const read = (list: ListName, reply: Promise<object[]>): Promise<object[] | null> =>
    reply.catch((error: unknown) => keepOld(list, errorMessage(error)));
  const replies = {
    lockers: await read(
      'lockers',
      courier.lockers().then((all) => toLockerRows(name, all)),
    ),
    towns: await read(
      'towns',
      courier.towns().then((all) => toTownRows(name, all)),
    ),
  };

  await database.transaction(async (sql) => {
    const [last] = await values<Date | null>(
      sql,
      'SELECT refreshed_at FROM place_lists WHERE courier = $1 FOR UPDATE',
      [name],
    );
    // It was disconnected meanwhile.
    if (last === undefined) return;
    const isOutdated = last !== null && last < after(-OUTDATED_MS);

    async function store(list: ListName): Promise<boolean> {
      const entries = replies[list];
      if (!entries) return false;
      const [stored = 0] = await values<number>(sql, `SELECT count(*) FROM ${list} WHERE courier = $1`, [
        name,
      ]);
      const isTaken = isBelievable(entries.length, stored, isOutdated);
      if (isTaken) await replaceList(sql, list, name, entries);
      else keepOld(list, `It listed ${entries.length} in place of ${stored}`);
      return isTaken;
    }
    const isWhole = [await store('lockers'), await store('towns')].every(Boolean);
    const next = after(isWhole ? DAY_MS : RETRY_MS[last ? 'later' : 'first']);
    // One that was marked due meanwhile stays due.
    await sql.query(
      `UPDATE place_lists SET refreshed_at = $2, due_at = CASE WHEN due_at = $3 THEN $4 ELSE due_at END
       WHERE courier = $1`,
      [name, isWhole ? now() : last, claim, next],
    );
  });
}

async function forgetCourier(sql: Sql, name: CourierName): Promise<void> {
  for (const table of ['place_lists', 'lockers', 'towns'])
    await sql.query(`DELETE FROM ${table} WHERE courier = $1`, [name]);
}

/** After a change of keys. A demo's new lists owe nothing to the old, which may have been a stand-in's. */
export function outdateLists(
  { database, now }: Needs,
  name: CourierName,
  mode: 'demo' | 'live',
): Promise<void> {
  return database.transaction((sql) =>
    mode === 'demo' ? forgetCourier(sql, name) : markListsDue(sql, name, now()),
  );
}

/** Reads the lists of each connected courier that is new or due, and forgets those of any other. */
export async function refreshLists(needs: Needs): Promise<void> {
  const { database, couriers, now } = needs;
  const lists = await rows<{ courier: CourierName; isDue: boolean }>(
    database.manager,
    'SELECT courier, due_at <= $1 AS "isDue" FROM place_lists',
    [now()],
  );
  const connected = couriers();
  const outcomes = await Promise.allSettled(
    COURIER_NAMES.map(async (name) => {
      const [courier, list] = [connected[name], lists.find((each) => each.courier === name)];
      if (courier && (list?.isDue ?? true)) await refreshCourier(needs, name, courier);
      if (!courier && list) await database.transaction((sql) => forgetCourier(sql, name));
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
