import type { FastifyRequest } from 'fastify';
import { tooLarge } from './errors';
import type { Server } from './server';

/**
 * The routes that `addRoutes` serves take a file as their body, whatever type the caller says it has.
 * The gateway needs the same limit, in its route table.
 */
export function takeFiles(server: Server, maxBytes: number, addRoutes: (scope: Server) => void): void {
  void server.register((scope, _options, registered) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: maxBytes }, (_request, body, done) =>
      done(null, body),
    );
    scope.addHook('preParsing', (request, _reply, payload, done) =>
      done(Number(request.headers['content-length']) > maxBytes ? tooLarge(maxBytes) : null, payload),
    );
    addRoutes(scope);
    registered();
  });
}

/** The file that was sent to such a route. No body is an empty file. */
export function fileOf({ body }: FastifyRequest): Buffer {
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
