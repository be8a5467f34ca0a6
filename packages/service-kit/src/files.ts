import fastifyStatic from '@fastify/static';
import { notFound } from './errors';
import type { Server } from './server';

/** A file with its content's hash in its name never changes. Anything else must be checked before it is reused. */
const HASHED = /\.[0-9a-f]{8,}\.\w+$/;
const PLAIN_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

/** Serves a front end's build. A missing file is a 404, never a page. */
export async function serveFiles(server: Server, prefix: string, folder: string): Promise<void> {
  await server.register(async (scope) => {
    await scope.register(fastifyStatic, { root: folder, serve: false, cacheControl: false, index: false });
    const open = { config: { access: 'public' } } as const;
    scope.get<{ Params: { '*': string } }>(`${prefix}/*`, open, ({ params: { '*': file } }, reply) => {
      if (!PLAIN_PATH.test(file)) throw notFound('File');
      const policy = HASHED.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache';
      return reply.header('cache-control', policy).sendFile(file);
    });
  });
}
