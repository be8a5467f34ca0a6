import type { StaffMember } from '@rigshop/contracts/gateway';
import type { StatementColumns, StatementUpload } from '@rigshop/contracts/payments';
import { addDays, type Day } from '@rigshop/romania/calendar';
import { words } from '@rigshop/romania/text';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { Credits, Statements, type StatementRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { lockCredits } from './credit-parts';
import { numbersIn } from './matching/clues';
import { readStatement } from './reading/read-statement';
import { MAX_DAYS_APART, sortCredits, type Sorted } from './new-credits';
import { markReversed } from './reversed-credits';
import type { Sourced } from './same-credit';

const REMEMBERED_MAPPINGS = 20;

function rememberedMappings(sql: Sql): Promise<StatementColumns[]> {
  return values(
    sql,
    `SELECT columns FROM statements WHERE columns IS NOT NULL
     GROUP BY columns ORDER BY max(uploaded_at) DESC LIMIT ${REMEMBERED_MAPPINGS}`,
  );
}

type Known = Sourced & { id: string };

function knownAround(sql: Sql, firstDay: Day, lastDay: Day): Promise<Known[]> {
  return rows<Known>(
    sql,
    `SELECT credit.id, day, amount, payer, details, reference, account, batch, warning, format, bank
     FROM bank_credits AS credit JOIN statements ON statements.id = statement_id WHERE day BETWEEN $1 AND $2`,
    [addDays(firstDay, -MAX_DAYS_APART), addDays(lastDay, MAX_DAYS_APART)],
  );
}

/** A statement that adds up vouches for the credits of one that did not. Only MT940 and camt.053 tell what was returned. */
async function reviseWarnings(sql: Sql, repeated: Sorted<Known>['repeated'], addsUp: boolean): Promise<void> {
  const idsOf = (test: (known: Known, read: Sourced) => boolean): string[] =>
    [...repeated].filter(([known, read]) => test(known, read)).map(([{ id }]) => id);
  const vouched = idsOf((known) => addsUp && known.warning === 'unbalanced');
  const returned = idsOf((_known, read) => read.warning === 'returned');
  await sql.update(Credits, { id: In(vouched) }, { warning: null });
  await sql.update(Credits, { id: In(returned) }, { warning: 'returned' });
}

async function insertCredits(sql: Sql, statementId: string, credits: Sorted<Known>['added']): Promise<void> {
  const records = credits.map(({ isLookalike, ...credit }) => ({
    ...credit,
    numbers: numbersIn(credit.details),
    search: words([credit.payer, credit.details, credit.reference].join(' ')).join(' '),
    caution: isLookalike ? 'lookalike' : null,
  }));
  await sql.query(
    `INSERT INTO bank_credits (statement_id, day, amount, payer, details, reference, numbers, search_text, caution, account, batch, warning)
     SELECT $1, * FROM jsonb_to_recordset($2)
       AS credit (day text, amount bigint, payer text, details text, reference text, numbers text[], search text,
         caution text, account text, batch bigint, warning text)`,
    [statementId, JSON.stringify(records)],
  );
}

/** Keeps the credits that are new. The file itself is not kept: it also lists the shop's own spending. */
export async function uploadStatement(
  { database, now }: Dependencies,
  bytes: Buffer,
  { name, ...options }: StatementUpload,
  staff: StaffMember,
): Promise<StatementRow> {
  const remembered = await rememberedMappings(database.manager);
  const { runs, ...read } = await readStatement(bytes, options, remembered);
  const { format, bank, firstDay, lastDay } = read;
  const sourced = runs.map((run) => run.map((credit) => ({ ...credit, format, bank })));
  return database.transaction(async (sql) => {
    await lockCredits(sql);
    const { added, repeated } = sortCredits(sourced, await knownAround(sql, firstDay, lastDay));
    const counts = { added: added.length, known: runs.flat().length - added.length };
    const upload = { id: randomUUID(), name, uploadedBy: staff.email, uploadedAt: now() };
    const statement = { ...read, ...counts, ...upload };
    await sql.insert(Statements, statement);
    await insertCredits(sql, statement.id, added);
    await reviseWarnings(sql, repeated, read.balances === 'agree');
    await markReversed(sql, firstDay, lastDay);
    await audit(sql, staff, 'statement.upload', statement.id, counts);
    return statement;
  });
}
