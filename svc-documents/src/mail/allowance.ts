import { takeTurn, type Sql } from '@rigshop/service-kit/database';
import { sha256 } from '@rigshop/service-kit/seal';
import { IsNull, Not } from 'typeorm';
import { aboutOrderOrJob, ORDER_OR_JOB } from '../about';
import { Mails, type MailKind, type MailRow } from '../db/schema';
import { isOutdated, MAILS } from './mail-kinds';
import { isForShop, type Recipient } from './template';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const LIMITS = [
  { mails: 10, withinMs: HOUR_MS },
  { mails: 30, withinMs: DAY_MS },
];

/** `a.b+1@` and `ab@` are often one mailbox. Withdrawals have their own allowance, so that no flood of orders delays one. */
function allowanceOf(kind: MailKind, email: string): string {
  const mailbox = email.replace(/\+.*(?=@)|\.(?=.*@)/g, '');
  return sha256(`${kind === 'withdrawal' ? kind : 'order'} ${mailbox}`);
}

/** When the allowance next has room, or null when it has some now. */
async function fullUntil(sql: Sql, allowance: string, now: Date): Promise<Date | null> {
  await takeTurn(sql, allowance);
  const used = await sql.find(Mails, {
    select: { admittedAt: true },
    where: { allowance },
    order: { admittedAt: 'DESC' },
  });
  const until = Math.max(
    ...LIMITS.map(({ mails, withinMs }) => (used[mails - 1]?.admittedAt?.getTime() ?? 0) + withinMs),
  );
  return until > now.getTime() ? new Date(until) : null;
}

/** An order that came and went unpaid, with no word of it to the buyer, needs none now. */
async function isNeedless(sql: Sql, { kind, aboutId }: MailRow, { unproven }: Recipient): Promise<boolean> {
  if (!unproven?.isCancelled || kind === 'withdrawal') return false;
  const admitted = await sql.findBy(Mails, { ...aboutOrderOrJob(aboutId), admittedAt: Not(IsNull()) });
  return admitted.every((each) => isForShop(each.kind));
}

/**
 * Says whether a mail may be sent now. One past its recipient's allowance is held until there is room, or
 * until its order proves real. It runs in a transaction of its own, so that no lock waits on the mail server.
 */
export async function admit(sql: Sql, id: string, now: Date): Promise<boolean> {
  const mail = await sql.findOneBy(Mails, { id, state: 'pending' });
  if (!mail) return false;
  if (mail.admittedAt || mail.documentId || isForShop(mail.kind)) return true;
  const { topic } = MAILS[mail.kind];
  const item = await topic.find(sql, mail, { mode: 'pessimistic_read' });
  const recipient = topic.recipient(item);
  if (!recipient.unproven || (await isOutdated(sql, mail, item))) return true;

  const allowance = allowanceOf(mail.kind, recipient.email);
  const heldUntil = await fullUntil(sql, allowance, now);
  let outcome: Partial<MailRow> = { admittedAt: now, allowance, heldUntil: null };
  if (heldUntil)
    outcome = (await isNeedless(sql, mail, recipient))
      ? { state: 'outdated', heldUntil: null, dueAt: null }
      : { heldUntil, dueAt: null };
  await sql.update(Mails, { id, state: 'pending', admittedAt: IsNull() }, outcome);
  return heldUntil === null;
}

/** A row that is locked is being sent right now, and needs no change. */
async function changeIdle(sql: Sql, change: string, condition: string, parameters: unknown[]): Promise<void> {
  await sql.query(
    `UPDATE mails SET ${change} WHERE id = ANY (ARRAY(SELECT id FROM mails WHERE ${condition} FOR NO KEY UPDATE SKIP LOCKED))`,
    parameters,
  );
}

const RELEASE =
  "held_until = NULL, due_at = CASE WHEN held_until IS NOT NULL AND state = 'pending' THEN $1 ELSE due_at END";

export function admitForStaff(sql: Sql, id: string, now: Date): Promise<void> {
  return changeIdle(sql, `${RELEASE}, admitted_at = $1`, 'id = $2 AND admitted_at IS NULL', [now, id]);
}

/** An order's held mails are judged anew when it changes. Those of a proven order stop counting. */
export function reviewHeldMails(sql: Sql, { aboutId, unproven }: Recipient, now: Date): Promise<void> {
  return changeIdle(
    sql,
    `${RELEASE}, allowance = NULL`,
    `about_id = $2 AND ${ORDER_OR_JOB} AND (held_until IS NOT NULL OR ($3 AND allowance IS NOT NULL))`,
    [now, aboutId, !unproven],
  );
}

export async function renewAllowances(sql: Sql, now: Date): Promise<void> {
  await changeIdle(sql, RELEASE, 'held_until <= $1', [now]);
  const dayAgo = new Date(now.getTime() - DAY_MS);
  await changeIdle(sql, 'allowance = NULL', 'allowance IS NOT NULL AND admitted_at < $1', [dayAgo]);
}
