import { ApiError } from '@rigshop/service-kit/errors';
import type { JobPhotoRow } from '../db/notes-and-photos';

const MAX_SIDE = 2000;
const MAX_MEGAPIXELS = 210;
const TIMEOUT_SECONDS = 20;
const READERS = ['Jpeg', 'Png', 'Webp', 'Heif'].map((format) => `VipsForeignLoad${format}Buffer`);

/** Only the pixels are kept, the right way up: a phone's photo also holds the place where it was taken. */
export async function encodePhoto(body: Buffer): Promise<Pick<JobPhotoRow, 'content' | 'width' | 'height'>> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: READERS });
  try {
    const { data, info } = await sharp(body, {
      limitInputPixels: MAX_MEGAPIXELS * 1e6,
      autoOrient: true,
      failOn: 'error',
    })
      .timeout({ seconds: TIMEOUT_SECONDS })
      .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
      .webp()
      .toBuffer({ resolveWithObject: true });
    return { content: data, width: info.width, height: info.height };
  } catch {
    throw new ApiError(
      422,
      'not_a_photo',
      `Send a whole JPEG, PNG, WebP or AVIF of at most ${MAX_MEGAPIXELS} megapixels`,
    );
  }
}
