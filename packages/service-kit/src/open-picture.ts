import type { Sharp } from 'sharp';

const TIMEOUT_SECONDS = 20;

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
  return sharp(upload, { limitInputPixels: maxMegapixels * 1e6, autoOrient: true, failOn: 'error' })
    .timeout({ seconds: TIMEOUT_SECONDS })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true });
}
