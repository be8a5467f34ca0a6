import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { JobPhotos } from '../db/notes-and-photos';
import { readOrder } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import { readNotes } from '../desk/notes';
import { asJob } from './transitions';
import { toAdminServiceOrder } from './views';

/** A job with what only staff see of it. */
export async function readStaffFile(
  { database: { manager: sql }, now }: Dependencies,
  orderId: string,
  language: Language,
): Promise<AdminServiceOrderDetail> {
  const order = toAdminServiceOrder(asJob(await readOrder(sql, orderId)), language, now());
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
