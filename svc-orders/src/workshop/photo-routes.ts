import { MAX_PHOTO_BYTES, workshopRoutes } from '@rigshop/contracts/orders';
import { notFound } from '@rigshop/service-kit/errors';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { JobPhotos } from '../db/staff-file';
import type { Dependencies } from '../dependencies';
import { encodePhoto } from './encode-photo';
import { addPhoto, readStaffFile, removePhoto } from './staff-file';

/** A plugin, so that only these routes take a file for a body. */
export async function photoApi(server: Server, { database, now }: Dependencies): Promise<void> {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser(
    '*',
    { parseAs: 'buffer', bodyLimit: MAX_PHOTO_BYTES },
    (_request, body, done) => done(null, body),
  );

  serve(server, workshopRoutes.addPhoto, async ({ params: { orderId }, request, staff, language }) => {
    const photo = await encodePhoto(request.body);
    await database.transaction((sql) => addPhoto(sql, photo, { orderId, staff, now: now() }));
    return readStaffFile(database.manager, orderId, language);
  });

  serve(server, workshopRoutes.photo, async ({ params: { orderId, photoId }, reply }) => {
    const photo = await database.manager.findOneBy(JobPhotos, { id: photoId, orderId });
    if (!photo) throw notFound('Photo');
    void reply.type('image/webp');
    return photo.content;
  });

  serve(server, workshopRoutes.removePhoto, async ({ params: { orderId, photoId }, staff, language }) => {
    await database.transaction((sql) => removePhoto(sql, photoId, { orderId, staff, now: now() }));
    return readStaffFile(database.manager, orderId, language);
  });
}
