import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Parsed, Route } from '@rigshop/contracts/route';
import type { Language, Paging } from '@rigshop/contracts/wire';
import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { Readable } from 'node:stream';
import { tooLarge } from './errors';
import { languageOf, STRANGER, type Caller } from './identity';
import type { Server } from './server';
import { validate } from './validation';

export interface Call<R extends Route> {
  params: Parsed<R['params']>;
  query: Parsed<R['query']>;
  headers: Parsed<R['headers']>;
  body: Parsed<R['body']>;
  /** The body of a route with `maxFileBytes`. No body is an empty file. */
  file: R extends { streamsFile: true }
    ? AsyncIterable<Buffer>
    : R extends { maxFileBytes: number }
      ? Buffer
      : undefined;
  staff: R['access'] extends 'staff' ? StaffMember : StaffMember | null;
  /** A stranger, on a public route. */
  caller: Caller;
  language: Language;
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A page of a list that is already text. Whoever wrote it has passed it through the route's schema. */
export class WrittenJson {
  constructor(
    readonly text: string,
    readonly total: number,
  ) {}
}

/** Part of a list. It is sent as an array, with the size of the whole in a header. */
export interface Page<T> {
  rows: T[];
  total: number;
}

type Reply<Body> = Body extends (infer Item)[] ? Body | Page<Item> | WrittenJson : Body;

type Result<R extends Route> = R extends { reply: object }
  ? Reply<Parsed<R['reply']>>
  : R extends { produces: unknown }
    ? Buffer | string | Readable
    : void;

const TOTAL_HEADER = 'x-total-count';
const CACHE_CONTROL = { catalogue: 'no-cache', forever: 'public, max-age=31536000, immutable' };

async function* withinLimit(body: Readable, maxBytes: number): AsyncGenerator<Buffer> {
  let size = 0;
  // The connection has yet to carry the refusal.
  for await (const chunk of body.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}

/** The route that `add` serves takes a file as its body, whatever type the caller says it has. */
function takeFile(
  server: Server,
  { maxFileBytes: maxBytes = 0, streamsFile }: Route,
  add: (scope: Server) => void,
): void {
  void server.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    if (streamsFile)
      scope.addContentTypeParser('*', (_request, body, done) => done(null, withinLimit(body, maxBytes)));
    else
      scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: maxBytes }, (_request, body, done) =>
        done(null, body),
      );
    scope.addHook('preParsing', (request, _reply, payload, done) =>
      done(Number(request.headers['content-length']) > maxBytes ? tooLarge(maxBytes) : null, payload),
    );
    add(scope);
  });
}

/** Answers a route of the contracts. The handler gets validated input, and only declared fields leave. */
export function serve<R extends Route>(
  server: Server,
  route: R,
  handler: (call: Call<R>) => Result<R> | Promise<Result<R>>,
): void {
  const options: RouteOptions = {
    method: route.method,
    url: route.path,
    config: { access: route.access, contract: route },
    async handler(request, reply) {
      const call = {
        params: route.params && validate(route.params, request.params),
        query: route.query && validate(route.query, request.query),
        headers: route.headers && validate(route.headers, request.headers),
        body: route.body && validate(route.body, request.body),
        file:
          route.maxFileBytes && (request.body ?? (route.streamsFile ? Readable.from([]) : Buffer.alloc(0))),
        staff: request.caller?.staff ?? null,
        caller: request.caller ?? STRANGER,
        language: languageOf(request),
        request,
        reply: reply
          .status(route.status)
          .header('cache-control', route.cache ? CACHE_CONTROL[route.cache] : 'no-store'),
      } as Call<R>;
      const result: unknown = await handler(call);
      if (result instanceof WrittenJson)
        return reply.header(TOTAL_HEADER, result.total).type('application/json').send(result.text);
      if (route.reply?.type !== 'array' || Array.isArray(result))
        return reply.send(route.reply ? route.reply.parse(result) : result);
      const { rows, total } = result as Page<unknown>;
      return reply.header(TOTAL_HEADER, total).send(route.reply.parse(rows));
    },
  };
  if (route.maxFileBytes) takeFile(server, route, (scope) => scope.route(options));
  else server.route(options);
}

export function pageOf<T>(all: T[], { limit, offset }: Paging): Page<T> {
  return { rows: all.slice(offset, offset + limit), total: all.length };
}

export function mapPage<T, View>({ rows, total }: Page<T>, view: (row: T) => View): Page<View> {
  return { rows: rows.map((row) => view(row)), total };
}
