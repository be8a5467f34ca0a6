import { workshopRoutes } from '@rigshop/contracts/orders';
import { notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { JobPhotos } from '../db/notes-and-photos';
import type { Dependencies } from '../dependencies';
import { addPhoto, encodePhoto, removePhoto } from './photos';
import { readStaffFile } from './staff-file';

export function photoApi(server: Server, dependencies: Dependencies): void {
  const { database, now } = dependencies;

  serve(server, workshopRoutes.addPhoto, async ({ params: { orderId }, file, staff, language }) => {
    const photo = await encodePhoto(file);
    await database.transaction((sql) => addPhoto(sql, photo, { orderId, staff, now: now() }));
    return readStaffFile(dependencies, orderId, language);
  });

  serve(server, workshopRoutes.photo, async ({ params: { orderId, photoId }, reply }) => {
    const photo = await database.manager.findOneBy(JobPhotos, { id: photoId, orderId });
    if (!photo) throw notFound('Photo');
    void reply.type('image/webp');
    return photo.content;
  });

  serve(server, workshopRoutes.removePhoto, async ({ params: { orderId, photoId }, staff, language }) => {
    await database.transaction((sql) => removePhoto(sql, photoId, { orderId, staff, now: now() }));
    return readStaffFile(dependencies, orderId, language);
  });
}
