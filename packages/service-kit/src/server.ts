import type { Access, Route } from '@rigshop/contracts/route';
import { MAX_BODY_BYTES } from '@rigshop/contracts/wire';
import Fastify, {
  LogController,
  type ConnectionError,
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Socket } from 'node:net';
import { ApiError, isOutage, notFound, tooLarge, unavailable } from './errors';
import { authorize, inRole, STRANGER, type Caller, type Identify } from './identity';
import { errorCode } from './log';
import type { Gauge } from './metrics';

/** PostgreSQL's code. It still answers every read. */
const DISK_FULL = '53100';

declare module 'fastify' {
  interface FastifyInstance {
    /** What it tells Prometheus, beside the figures that every server has. */
    gauges: Gauge[];
    life: { draining: boolean; diskFullAt: number };
  }
  interface FastifyContextConfig {
    access?: Access;
    contract?: Route;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    caller: Caller | null;
  }
}

export type Server = FastifyInstance;

interface ServerOptions {
  log: FastifyBaseLogger;
  /** Left out by a server that has only public routes. */
  identify?: Identify;
  trustProxy?: string;
}

function toApiError(error: Error & Partial<FastifyError>): ApiError {
  if (error instanceof ApiError) return error;
  if (isOutage(error)) return unavailable('The database');
  const status = error.statusCode ?? 500;
  if (status === 413) return tooLarge(MAX_BODY_BYTES);
  if (status === 415) return new ApiError(415, 'unsupported_media_type', 'Send the body as application/json');
  if (error.code === 'FST_ERR_CTP_INVALID_JSON_BODY') {
    return new ApiError(400, 'invalid_json', 'The body is not valid JSON');
  }
  if (status < 500) return new ApiError(status, 'invalid_request', error.message.slice(0, 200));
  return new ApiError(500, 'internal_error', 'Something went wrong on our side');
}

function replyWithError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = toApiError(error);
  if (errorCode(error) === DISK_FULL) request.server.life.diskFullAt = Date.now();
  // The route's pattern, never its URL, which can hold a search for a person or a signed token.
  if (refusal.status >= 500)
    request.log.error({ err: error, route: request.routeOptions.url }, 'Request failed');
  void reply
    .status(refusal.status)
    .type('application/json')
    .header('cache-control', 'no-store')
    .send(refusal.toReply());
}

function refuseMalformedHttp(error: ConnectionError, socket: Socket): void {
  const [status, message] =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? ['431 Request Header Fields Too Large', 'The address and headers hold at most 16 KiB']
      : ['400 Bad Request', 'The request is not valid HTTP, or arrived too slowly'];
  const body = JSON.stringify({ code: 'invalid_request', message });
  const head = `HTTP/1.1 ${status}\r\nconnection: close\r\ncontent-type: application/json\r\ncontent-length: ${body.length}`;
  if (socket.writable) socket.write(`${head}\r\n\r\n${body}`);
  socket.destroy();
}

/** A Fastify server with the error shape, the limits and the access check that every part shares. */
export function createServer({ log, identify = () => STRANGER, trustProxy }: ServerOptions): Server {
  const server = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    return503OnClosing: false,
    routerOptions: { maxParamLength: 300, ignoreTrailingSlash: true },
    frameworkErrors: replyWithError,
    clientErrorHandler: refuseMalformedHttp,
  });
  server.setErrorHandler(replyWithError);
  server.setNotFoundHandler((request, reply) => replyWithError(notFound('Route'), request, reply));

  // Clients often label a POST as JSON and send nothing.
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else void parseJson(request, body, done);
  });

  server.decorate('gauges', []).decorate('life', { draining: false, diskFullAt: 0 });
  server.decorateRequest('caller', null);
  server.addHook('onRoute', (route) => {
    const access = route.config?.access;
    if (!access) throw new Error(`${String(route.method)} ${route.url} does not declare who may call it`);
    if (access === 'public') return;
    const checkAccess = async (request: FastifyRequest): Promise<void> => {
      request.caller = inRole(await identify(request), access, route.config?.contract?.permission);
      authorize(access, request.caller, (request.params as { orderId?: string }).orderId);
    };
    route.onRequest = [checkAccess, ...[route.onRequest ?? []].flat()];
  });
  return server;
}
