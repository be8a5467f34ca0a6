import type { Sharp } from 'sharp';

const TIMEOUT_SECONDS = 20;
const MAX_SIDE = 20_000;
/** For a picture that must be unpacked whole before it can be shrunk. A camera's usual 6000 by 4000 fits. */
export const MAX_WHOLE_MEGAPIXELS = 25;

/** libvips' names. Its other readers, SVG and PDF among them, never see an upload. */
const READERS = ['Jpeg', 'Png', 'Webp', 'Heif', 'Nsgif'].map((format) => `VipsForeignLoad${format}Buffer`);

/**
 * An upload's pixels, the right way up and no larger than `side`. Nothing else is kept: a phone's photo also
 * holds the place where it was taken. The size is read from the header, before anything is unpacked.
 */
export async function openPicture(
  upload: Buffer,
  { side, maxMegapixels }: { side: number; maxMegapixels: number },
): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: READERS });
  const picture = sharp(upload, { limitInputPixels: maxMegapixels * 1e6, autoOrient: true, failOn: 'error' });
  const { format, isProgressive, width, height } = await picture.metadata();
  const isReadByRows = ['jpeg', 'png'].includes(format) && !isProgressive;
  if (Math.max(width, height) > MAX_SIDE || (!isReadByRows && width * height > MAX_WHOLE_MEGAPIXELS * 1e6))
    throw new RangeError('The picture would take too much memory');
  return picture
    .timeout({ seconds: TIMEOUT_SECONDS })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true });
}
