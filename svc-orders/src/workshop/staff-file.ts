import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import { JobPhotos, type JobPhotoRow } from '../db/notes-and-photos';
import { Orders } from '../db/schema';
import { readNotes, type Author } from '../desk/notes';
import { readOrder } from '../lifecycle/find-orders';
import { asJob } from './transitions';
import { toAdminServiceOrder } from './views';

const MAX_PHOTOS = 20;

async function lockJob(sql: Sql, id: string): Promise<void> {
  const order = await sql.findOne(Orders, {
    where: { id, kind: 'service' },
    lock: { mode: 'for_no_key_update' },
  });
  if (!order) throw notFound('Order');
}

export async function addPhoto(
  sql: Sql,
  photo: Pick<JobPhotoRow, 'content' | 'width' | 'height'>,
  { orderId, staff, now }: Author,
): Promise<void> {
  await lockJob(sql, orderId);
  if (await sql.existsBy(JobPhotos, { orderId, content: photo.content })) return;
  if ((await sql.countBy(JobPhotos, { orderId })) >= MAX_PHOTOS)
    throw new ApiError(409, 'too_many_photos', `A job takes ${MAX_PHOTOS} photos`);
  await sql.insert(JobPhotos, { ...photo, id: randomUUID(), orderId, at: now });
  await audit(sql, staff, { action: 'job.add-photo', subject: orderId, details: {} });
}

export async function removePhoto(sql: Sql, id: string, { orderId, staff }: Author): Promise<void> {
  const { affected } = await sql.delete(JobPhotos, { id, orderId });
  if (affected) await audit(sql, staff, { action: 'job.remove-photo', subject: orderId, details: {} });
}

/** A job with what only staff see of it. */
export async function readStaffFile(
  sql: Sql,
  orderId: string,
  language: Language,
): Promise<AdminServiceOrderDetail> {
  const order = toAdminServiceOrder(asJob(await readOrder(sql, orderId)), language);
  const photos = await sql.find(JobPhotos, {
    where: { orderId },
    order: { at: 'ASC' },
    select: { id: true, width: true, height: true },
  });
  return {
    order,
    internalNotes: await readNotes(sql, orderId),
    photos: photos.map((photo) => ({
      ...photo,
      url: `/api/admin/service-orders/${orderId}/photos/${photo.id}`,
    })),
  };
}
