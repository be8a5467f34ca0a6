import { imageRoutes, MAX_IMAGES, productRoutes } from '@rigshop/contracts/catalog';
import type { Database } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Poller } from '@rigshop/service-kit/poller';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Images } from '../db/schema';
import { toAdminProduct } from '../products/views';
import { editOne } from '../catalogue-lock';
import { addImage } from './add-image';
import { encodeImage } from './encode-image';
import { forgetFetches, queueFetches, readFetches } from './fetches';

export function imageApi(server: Server, database: Database, fetcher: Poller): void {
  serve(server, productRoutes.image, async ({ params, reply }) => {
    const image = await database.manager.findOneBy(Images, { name: params.name });
    if (!image) throw notFound('Image');
    void reply.type(image.mediaType);
    return image.content;
  });

  serve(server, imageRoutes.upload, async ({ params, file, staff, language }) => {
    const image = await encodeImage(file);
    return editOne(database, async (sql) => {
      const product = await addImage(sql, params.id, image);
      if (!product) throw new ApiError(409, 'too_many_images', `A product has at most ${MAX_IMAGES} images`);
      await audit(sql, staff, 'product.add_image', String(params.id), { url: image.url });
      return toAdminProduct(product, language);
    });
  });

  serve(server, imageRoutes.fetches, ({ query, language }) => readFetches(database.manager, query, language));

  serve(server, imageRoutes.fetch, async ({ staff }) => {
    await editOne(database, async (sql) => {
      await queueFetches(sql);
      await audit(sql, staff, 'images.fetch', 'catalogue');
    });
    fetcher.wake();
  });

  serve(server, imageRoutes.forgetFetches, ({ staff }) =>
    editOne(database, async (sql) => {
      await forgetFetches(sql);
      await audit(sql, staff, 'images.give_up', 'catalogue');
    }),
  );
}
