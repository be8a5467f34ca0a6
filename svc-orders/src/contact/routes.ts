import {
  contactEvents,
  contactRoutes,
  type ContactMessage,
  type NewContactMessage,
} from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { publish } from '@rigshop/service-kit/outbox';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { randomUUID } from 'node:crypto';
import { ContactMessages, type ContactMessageRow } from '../db/schema';
import type { Dependencies } from '../dependencies';

function toMessage({ id, name, email, subject, message, receivedAt }: ContactMessageRow): ContactMessage {
  return { id, name, email, subject, message, receivedAt: receivedAt.toISOString() };
}

async function receiveMessage(
  sql: Sql,
  sent: NewContactMessage,
  key: string | undefined,
  now: Date,
): Promise<ContactMessageRow> {
  const id = randomUUID();
  const row = { ...sent, id, idempotencyKey: key ?? id, requestHash: fingerprint(sent), receivedAt: now };
  await sql.createQueryBuilder().insert().into(ContactMessages).values(row).orIgnore().execute();
  const stored = await sql.findOneByOrFail(ContactMessages, { idempotencyKey: row.idempotencyKey });
  if (stored.requestHash !== row.requestHash) throw keyReused();
  if (stored.id === id) await publish(sql, contactEvents.received, toMessage(stored));
  return stored;
}

export function contactApi(server: Server, { database, now }: Dependencies): void {
  serve(server, contactRoutes.send, ({ body, headers }) =>
    database.transaction((sql) => receiveMessage(sql, body, headers['idempotency-key'], now())),
  );

  serve(server, contactRoutes.list, async ({ query, reply }) => {
    const [rows, total] = await database.manager.findAndCount(ContactMessages, {
      order: { receivedAt: 'DESC', id: 'ASC' },
      take: query.limit,
      skip: query.offset,
    });
    return sendPage(reply, { rows, total }).map(toMessage);
  });
}
