import { ApiError } from '@rigshop/service-kit/errors';
import { MAX_WHOLE_MEGAPIXELS, openPicture } from '@rigshop/service-kit/open-picture';
import { sha256 } from '@rigshop/service-kit/seal';
import type { ImageRow } from '../db/schema';

interface Encoding {
  /** Widest first. Front ends find the smaller ones by the number in the name. */
  sides: [number, ...number[]];
  webp: { quality: number } | { lossless: true };
}

const PHOTO: Encoding = { sides: [1600, 800, 400], webp: { quality: 82 } };
/** For official artwork, which must be shown unaltered. An A4 page at 200 dpi fits. */
export const EXACT: Encoding = { sides: [2400], webp: { lossless: true } };

const MAX_MEGAPIXELS = 65;

export interface EncodedImage {
  url: string;
  files: ImageRow[];
}

export async function encodeImage(
  original: Buffer,
  { sides, webp }: Encoding = PHOTO,
): Promise<EncodedImage> {
  const { default: sharp } = await import('sharp');
  const hash = sha256(original).slice(0, 20);
  try {
    const picture = await openPicture(original, { side: sides[0], maxMegapixels: MAX_MEGAPIXELS });
    const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
    const files: ImageRow[] = [];
    for (const side of sides) {
      const content = await sharp(data, {
        raw: { width: info.width, height: info.height, channels: info.channels },
      })
        .resize(side, side, { fit: 'inside', withoutEnlargement: true })
        .webp(webp)
        .toBuffer();
      files.push({ name: `${hash}-${side}.webp`, mediaType: 'image/webp', content });
    }
    return { url: `/api/images/${hash}-${sides[0]}.webp`, files };
  } catch {
    throw new ApiError(
      422,
      'not_an_image',
      `Send a whole JPEG or PNG of at most ${MAX_MEGAPIXELS} megapixels. A progressive one, a WebP, an AVIF or a GIF may have ${MAX_WHOLE_MEGAPIXELS}`,
    );
  }
}
