import type { OlderDecision } from '@rigshop/contracts/documents';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { addDays, instantOf } from '@rigshop/romania/calendar';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import type { Anaf } from '../anaf/anaf';
import { Filings, type FilingRow, type Parties } from '../db/filings';
import type { Dependencies } from '../dependencies';
import { lockDocument } from './filer';
import { correctedParties, findFileable } from './filings';
import { IS_OLDER, olderParameters, queueChosen } from './queue-filings';

async function connectedAnaf({ anaf }: Dependencies): Promise<Anaf> {
  const connected = await anaf();
  if (!connected) throw new ApiError(409, 'anaf_not_connected');
  return connected;
}

/** A rejected document keeps its number, day and amounts, and goes with its parties as they now stand. */
async function replaceRejected(sql: Sql, last: FilingRow, parties: Parties, now: Date): Promise<void> {
  const { documentId, service, counts } = last;
  await sql.update(Filings, { id: last.id }, { isCurrent: false });
  await sql.insert(Filings, {
    id: randomUUID(),
    documentId,
    service,
    counts,
    parties,
    clearAt: now,
    dueAt: now,
  });
}

/** For one that was rejected, or is older than the connection. One that is on its way is left to go on. */
export async function sendNow(dependencies: Dependencies, staff: StaffMember, id: string): Promise<void> {
  const { database, now } = dependencies;
  const [anaf, settings] = [await connectedAnaf(dependencies), await dependencies.settings(Infinity)];
  await database.transaction(async (sql) => {
    await lockDocument(sql, id);
    const document = await findFileable(sql, id, settings, anaf.service);
    const { filedAt, aboutId, content, filing } = document;
    if (filedAt) throw new ApiError(409, 'already_filed');
    if (filing && filing.state !== 'rejected') return;
    if (filing) await replaceRejected(sql, filing, await correctedParties(sql, document, settings), now());
    else await queueChosen(sql, anaf, [id], now());
    await audit(sql, staff, 'invoice.send', aboutId, { number: content.number });
  });
}

/** Answers with how many documents it decided on. Any that is not an older, unfiled one is left as it is. */
export async function decideOnOlder(
  dependencies: Dependencies,
  staff: StaffMember,
  { decision, ids, issuedUntil }: OlderDecision,
): Promise<number> {
  const { database, now } = dependencies;
  const anaf = await connectedAnaf(dependencies);
  return database.transaction(async (sql) => {
    const chosen = await values<string>(
      sql,
      `SELECT id FROM documents WHERE ${IS_OLDER} AND (id = ANY ($3) OR issued_at < $4) ORDER BY position FOR NO KEY UPDATE`,
      [...olderParameters(anaf, now()), ids ?? [], issuedUntil && instantOf(addDays(issuedUntil, 1))],
    );
    if (decision === 'send') await queueChosen(sql, anaf, chosen, now());
    else await sql.query('UPDATE documents SET filed_at = $2 WHERE id = ANY ($1)', [chosen, now()]);
    await audit(sql, staff, 'invoice.decide_older', decision, { count: chosen.length, issuedUntil });
    return chosen.length;
  });
}
