import type { StaffMember } from '@rigshop/contracts/gateway';
import type { StatementColumns, StatementUpload } from '@rigshop/contracts/payments';
import { words } from '@rigshop/romania/text';
import { values, type Sql } from '@rigshop/service-kit/database';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { Between } from 'typeorm';
import { Credits, Statements, type StatementRow } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { lockCredits } from './credit-parts';
import { numbersIn } from './matching/clues';
import { readStatement } from './reading/read-statement';
import { newCredits } from './new-credits';

const REMEMBERED_MAPPINGS = 20;

function rememberedMappings(sql: Sql): Promise<StatementColumns[]> {
  return values(
    sql,
    `SELECT columns FROM statements WHERE columns IS NOT NULL
     GROUP BY columns ORDER BY max(uploaded_at) DESC LIMIT ${REMEMBERED_MAPPINGS}`,
  );
}

async function insertCredits(
  sql: Sql,
  statementId: string,
  credits: ReturnType<typeof newCredits>,
): Promise<void> {
  const records = credits.map(({ isLookalike, ...credit }) => ({
    ...credit,
    numbers: numbersIn(credit.details),
    search: words([credit.payer, credit.details, credit.reference].join(' ')).join(' '),
    caution: isLookalike ? 'lookalike' : null,
  }));
  await sql.query(
    `INSERT INTO bank_credits (statement_id, day, amount, payer, details, reference, numbers, search_text, caution)
     SELECT $1, * FROM jsonb_to_recordset($2)
       AS credit (day text, amount bigint, payer text, details text, reference text, numbers text[], search text, caution text)`,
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
  const { credits, ...read } = await readStatement(bytes, options, remembered);
  return database.transaction(async (sql) => {
    await lockCredits(sql);
    const known = await sql.findBy(Credits, { day: Between(read.firstDay, read.lastDay) });
    const added = newCredits(credits, known);
    const counts = { added: added.length, known: credits.length - added.length };
    const upload = { id: randomUUID(), name, uploadedBy: staff.email, uploadedAt: now() };
    const statement = { ...read, ...counts, ...upload };
    await sql.insert(Statements, statement);
    await insertCredits(sql, statement.id, added);
    await audit(sql, staff, 'statement.upload', statement.id, counts);
    return statement;
  });
}
