import sharp from 'sharp';
import { openPicture } from './open-picture';

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: 'grey' } });
const open = async (file: Promise<Buffer>) => openPicture(await file, { side: 100, maxMegapixels: 65 });

test('a large picture is taken when it can be read row by row, and a small one in any form', async () => {
  for (const file of [plain(6000, 4500).jpeg(), plain(400, 300).jpeg({ progressive: true })]) {
    const { info } = await (await open(file.toBuffer())).toBuffer({ resolveWithObject: true });
    expect(info).toMatchObject({ width: 100, height: 75 });
  }
});

test.each([
  ['a progressive JPEG of 27 megapixels', () => plain(6000, 4500).jpeg({ progressive: true })],
  [
    'an interlaced PNG of 27 megapixels',
    () => plain(6000, 4500).png({ progressive: true, compressionLevel: 1 }),
  ],
  ['a PNG whose rows are too long', () => plain(30_000, 10).png()],
])('%s is refused before it is unpacked', async (_what, make) => {
  await expect(open(make().toBuffer())).rejects.toThrow('too much memory');
});
