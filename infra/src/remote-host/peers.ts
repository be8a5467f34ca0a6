import { remoteRelease } from '@rigshop/contracts/shell';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { request } from 'undici';
import { z } from 'zod';

/** Beside a host's own. Tabs that were opened before a release still load their files from these. */
const INHERITED_RELEASES = 4;
const TIMEOUT_MS = 5000;

const fileName = z.string().regex(/^\w[\w.-]*$/);

/** Newest first. */
const holdings = z.object({
  announced: remoteRelease,
  releases: z.array(z.object({ name: fileName, files: z.array(fileName) })),
});
export type Holdings = z.infer<typeof holdings>;

/** On a connection of its own, so that a balancer picks a host anew each time. */
async function fetchFile(url: string): Promise<Buffer> {
  const { statusCode, body } = await request(url, { reset: true, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const content = Buffer.from(await body.arrayBuffer());
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}`);
  return content;
}

export async function askPeer(peersUrl: string): Promise<Holdings> {
  return holdings.parse(JSON.parse(String(await fetchFile(`${peersUrl}/holdings.json`))));
}

/** Answers with those that came whole. One that some host has already dropped is left out. */
export async function copyReleases(
  peersUrl: string,
  releases: Holdings['releases'],
  folder: string,
): Promise<Holdings['releases']> {
  const copies = await Promise.allSettled(
    releases.slice(0, INHERITED_RELEASES).map(async ({ name, files }) => {
      await mkdir(path.join(folder, name));
      for (const file of files)
        await writeFile(path.join(folder, name, file), await fetchFile(`${peersUrl}/${name}/${file}`));
      return { name, files };
    }),
  );
  return copies.flatMap((copy) => (copy.status === 'fulfilled' ? [copy.value] : []));
}
