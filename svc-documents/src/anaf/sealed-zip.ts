import { UnreadableZip, unzip } from '@rigshop/service-kit/unzip';

/** An upload is at most 10 MB. */
const LIMITS = { maxFiles: 10, maxBytes: 16 * 1024 * 1024 };
const SEAL = /(^|\/)semnatura[^/]*$/i;

/** The file that stands beside ANAF's seal, in either order: an invoice, its errors or a buyer's message. */
export async function openSealedZip(zip: Buffer): Promise<Buffer> {
  const files = [...(await unzip(zip, LIMITS))];
  const [, sealed] = files.find(([name]) => /\.xml$/i.test(name) && !SEAL.test(name)) ?? [];
  if (!sealed) throw new UnreadableZip('damaged');
  return sealed;
}
