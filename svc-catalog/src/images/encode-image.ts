import { ApiError } from '@rigshop/service-kit/errors';
import { createHash } from 'node:crypto';
import type { ImageRow } from '../db/schema';

/** Widest first. Front ends find the smaller ones by the number in the name. */
const SIDES = [1600, 800, 400];
const MAX_MEGAPIXELS = 65;
const TIMEOUT_SECONDS = 20;
const READERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif'].map((format) => `VipsForeignLoad${format}Buffer`);

export interface EncodedImage {
  url: string;
  files: ImageRow[];
}

/** Only the pixels are kept, the right way up. The size is read from the header, before anything is unpacked. */
export async function encodeImage(original: Buffer): Promise<EncodedImage> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: READERS });
  const hash = createHash('sha256').update(original).digest('hex').slice(0, 20);
  try {
    const { data, info } = await sharp(original, {
      limitInputPixels: MAX_MEGAPIXELS * 1e6,
      autoOrient: true,
      failOn: 'error',
    })
      .timeout({ seconds: TIMEOUT_SECONDS })
      .resize(SIDES[0], SIDES[0], { fit: 'inside', withoutEnlargement: true })
      .raw()
      .toBuffer({ resolveWithObject: true });
    const files: ImageRow[] = [];
    for (const side of SIDES) {
      const content = await sharp(data, {
        raw: { width: info.width, height: info.height, channels: info.channels },
      })
        .resize(side, side, { fit: 'inside', withoutEnlargement: true })
        .webp({ quality: 82 })
        .toBuffer();
      files.push({ name: `${hash}-${side}.webp`, mediaType: 'image/webp', content });
    }
    return { url: `/api/images/${hash}-${SIDES[0]}.webp`, files };
  } catch {
    throw new ApiError(
      422,
      'not_an_image',
      `Send a whole JPEG, PNG, WebP, AVIF or GIF of at most ${MAX_MEGAPIXELS} megapixels`,
    );
  }
}
