import type { StaffMember } from '@rigshop/contracts/gateway';
import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { MAX_WHOLE_MEGAPIXELS, openPicture } from '@rigshop/service-kit/open-picture';
import { audit } from '@rigshop/service-kit/outbox';
import type { RowOf } from '@rigshop/service-kit/table';
import { randomUUID } from 'node:crypto';
import { lockOrder } from '../db/order-store';
import { JobPhotos } from '../db/schema';
import type { Author } from '../desk/notes';
import { asJob } from './transitions';

const MAX_PHOTOS = 20;
const SIZE = { side: 2000, maxMegapixels: 210 };

type Photo = Pick<RowOf<typeof JobPhotos>, 'content' | 'width' | 'height'>;

export async function encodePhoto(upload: Buffer): Promise<Photo> {
  try {
    const picture = await openPicture(upload, SIZE);
    const { data, info } = await picture.webp().toBuffer({ resolveWithObject: true });
    return { content: data, width: info.width, height: info.height };
  } catch {
    throw new ApiError(
      422,
      'not_a_photo',
      `Send a whole JPEG or PNG of at most ${SIZE.maxMegapixels} megapixels. A progressive one, a WebP or an AVIF may have ${MAX_WHOLE_MEGAPIXELS}`,
    );
  }
}

export async function addPhoto(sql: Sql, photo: Photo, { orderId, staff, now }: Author): Promise<void> {
  asJob(await lockOrder(sql, orderId));
  if (await sql.existsBy(JobPhotos, { orderId, content: photo.content })) return;
  if ((await sql.countBy(JobPhotos, { orderId })) >= MAX_PHOTOS)
    throw new ApiError(409, 'too_many_photos', `A job takes ${MAX_PHOTOS} photos`);
  await sql.insert(JobPhotos, { ...photo, id: randomUUID(), orderId, at: now });
  await audit(sql, staff, 'job.add-photo', orderId);
}

export async function removePhoto(
  sql: Sql,
  { orderId, photoId: id }: Record<'orderId' | 'photoId', string>,
  staff: StaffMember,
): Promise<void> {
  const { affected } = await sql.delete(JobPhotos, { id, orderId });
  if (affected) await audit(sql, staff, 'job.remove-photo', orderId);
}

export async function readPhoto(sql: Sql, orderId: string, id: string): Promise<Buffer> {
  const photo = await sql.findOneBy(JobPhotos, { id, orderId });
  if (!photo) throw notFound('Photo');
  return photo.content;
}

export async function listPhotos(sql: Sql, orderId: string): Promise<AdminServiceOrderDetail['photos']> {
  const select = { id: true, width: true, height: true };
  const photos = await sql.find(JobPhotos, { where: { orderId }, order: { at: 'ASC' }, select });
  return photos.map((photo) => ({
    ...photo,
    url: `/api/admin/service-orders/${orderId}/photos/${photo.id}`,
  }));
}
