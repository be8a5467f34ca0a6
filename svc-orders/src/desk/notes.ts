import type { StaffMember } from '@rigshop/contracts/gateway';
import type { StaffNote } from '@rigshop/contracts/orders';
import { withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { lockOrder } from '../db/order-store';
import { OrderNotes } from '../db/schema';

const MAX_NOTES = 200;

export interface Author {
  orderId: string;
  staff: StaffMember;
  now: Date;
}

/** Oldest first. */
export async function readNotes(sql: Sql, orderId: string): Promise<StaffNote[]> {
  return (await sql.find(OrderNotes, { where: { orderId }, order: { at: 'ASC' } })).map(withIsoTimes);
}

/** The same words twice in a row are one note, which makes a repeated call harmless. */
export async function addInternalNote(
  sql: Sql,
  text: string,
  { orderId, staff, now }: Author,
): Promise<void> {
  const order = await lockOrder(sql, orderId);
  const notes = await readNotes(sql, orderId);
  if (notes.at(-1)?.text === text) return;
  if (notes.length >= MAX_NOTES)
    throw new ApiError(409, 'too_many_notes', `An order takes ${MAX_NOTES} internal notes`);
  await sql.insert(OrderNotes, { id: randomUUID(), orderId, text, author: staff.email, at: now });
  await audit(sql, staff, order.job ? 'job.note' : 'order.note', orderId);
}
