import type { StaffMember } from '@rigshop/contracts/gateway';
import {
  contactEvents,
  type AdminMessage,
  type MessageQuery,
  type NewContactMessage,
} from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { words } from '@rigshop/romania/text';
import { withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit, publish } from '@rigshop/service-kit/outbox';
import { mapPage, type Page } from '@rigshop/service-kit/serve';
import { pageOfTable } from '@rigshop/service-kit/table';
import { randomUUID } from 'node:crypto';
import { And, Like } from 'typeorm';
import { ContactMessages, type ContactMessageRow } from '../db/schema';

const MAX_REPLIES = 50;

export async function receiveMessage(
  sql: Sql,
  sent: NewContactMessage,
  { key, language, now }: { key: string | undefined; language: Language; now: Date },
): Promise<ContactMessageRow> {
  const id = randomUUID();
  const row = {
    ...sent,
    id,
    language,
    done: false,
    replies: [],
    searchText: [...new Set(words([sent.name, sent.email, sent.subject, sent.message].join(' ')))].join(' '),
    idempotencyKey: key ?? id,
    requestHash: fingerprint(sent),
    receivedAt: now,
  };
  await sql.createQueryBuilder().insert().into(ContactMessages).values(row).orIgnore().execute();
  const stored = await sql.findOneByOrFail(ContactMessages, { idempotencyKey: row.idempotencyKey });
  if (stored.requestHash !== row.requestHash) throw keyReused();
  if (stored.id === id)
    await publish(sql, contactEvents.received, contactEvents.received.data.parse(withIsoTimes(stored)));
  return stored;
}

export async function listMessages(sql: Sql, query: MessageQuery): Promise<Page<AdminMessage>> {
  const patterns = words(query.search ?? '').map((word) => Like(`%${word}%`));
  const page = await pageOfTable(sql, ContactMessages, query, {
    where: {
      ...(query.state && { done: query.state === 'done' }),
      ...(patterns.length > 0 && { searchText: And(...patterns) }),
    },
    order: { receivedAt: 'DESC', id: 'ASC' },
  });
  return mapPage(page, withIsoTimes);
}

async function lockMessage(sql: Sql, id: string): Promise<ContactMessageRow> {
  const row = await sql.findOne(ContactMessages, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!row) throw notFound('Message');
  return row;
}

/** The same words twice in a row are one reply, so a repeated call sends no second mail. */
export async function replyTo(
  sql: Sql,
  id: string,
  text: string,
  { staff, now }: { staff: StaffMember; now: Date },
): Promise<AdminMessage> {
  const row = await lockMessage(sql, id);
  if (row.replies.at(-1)?.text === text) return withIsoTimes(row);
  if (row.replies.length >= MAX_REPLIES)
    throw new ApiError(409, 'too_many_replies', `A message takes ${MAX_REPLIES} replies`);

  const reply = { id: randomUUID(), text, author: staff.email, at: now.toISOString() };
  const change = { done: true, replies: [...row.replies, reply] };
  await sql.update(ContactMessages, { id }, change);
  const answered = { ...withIsoTimes(row), replyId: reply.id, reply: text };
  await publish(sql, contactEvents.replied, contactEvents.replied.data.parse(answered));
  await audit(sql, staff, 'message.reply', id);
  return withIsoTimes({ ...row, ...change });
}

export async function markDone(
  sql: Sql,
  id: string,
  done: boolean,
  staff: StaffMember,
): Promise<AdminMessage> {
  const row = await lockMessage(sql, id);
  await sql.update(ContactMessages, { id }, { done });
  await audit(sql, staff, 'message.mark', id, { done });
  return withIsoTimes({ ...row, done });
}
