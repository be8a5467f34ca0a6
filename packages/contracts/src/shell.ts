import { z } from 'zod';
import { route, routesOf } from './route';

const releaseFile = z.string().regex(/^[\w-]+\/[\w.-]+$/);

/** `release.json`: the one file of a remote that changes. It names an immutable folder beside it. */
export const remoteRelease = z.object({
  release: z.string(),
  /** The first path segments that the remote answers; the home page is the empty one. */
  paths: z.array(z.string()),
  /** Its pages bring a frame of their own, so the shop's is not drawn while they load. */
  ownFrame: z.boolean().default(false),
  entry: releaseFile,
  scripts: z.array(releaseFile),
  styles: z.array(releaseFile),
  /** The single-file Node container, when the remote's pages render on the server. */
  server: releaseFile.nullable(),
});
export type RemoteRelease = z.infer<typeof remoteRelease>;

export const shellRoutes = routesOf('shell', [], {
  release: route('GET /release.json', {
    access: 'public',
    summary: "Names the shell's build and its remotes' releases together",
    reply: z.object({ release: z.string() }),
  }),
});
