import type { ErrorReply } from '@rigshop/contracts/wire';

const inBrowser = typeof document !== 'undefined';
const TIMEOUT_MS = inBrowser ? 35_000 : 4500;
/** A server render tries once more at once, in case it reached a replica that was just stopping. */
const READ_RETRY_DELAYS_MS = inBrowser ? [1000, 2000, 4000] : [1];

/** A call that was refused or, with status 0 and the code `network`, never answered. */
export class ApiFailure extends Error {
  readonly code: string;
  readonly fields: Record<string, string>;

  constructor(
    readonly status: number,
    { code, message, fields = {} }: ErrorReply,
  ) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

export interface Page<T> {
  rows: T[];
  total: number;
}

async function call(url: URL, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new ApiFailure(0, { code: 'network', message: 'The shop could not be reached' });
  });
  if (response.ok) return response;
  const reply = (await response
    .json()
    .catch(() => ({ code: 'unavailable', message: response.statusText }))) as ErrorReply;
  throw new ApiFailure(response.status, reply);
}

async function read(url: URL, delays = READ_RETRY_DELAYS_MS): Promise<Response> {
  try {
    return await call(url);
  } catch (error) {
    const [delay, ...later] = delays;
    if (!delay || !(error instanceof ApiFailure) || (error.status > 0 && error.status < 500)) throw error;
    await new Promise((resolve) => setTimeout(resolve, delay));
    return read(url, later);
  }
}

/** On the server, `page` is addressed to the catalog and always names its language. */
function addressOf(path: string, page: string = location.href): URL {
  const url = new URL(path, page);
  url.searchParams.set(
    'lang',
    inBrowser ? document.documentElement.lang : (new URL(page).searchParams.get('lang') ?? ''),
  );
  return url;
}

async function toPage<T>(response: Response): Promise<Page<T>> {
  return { rows: (await response.json()) as T[], total: Number(response.headers.get('x-total-count')) };
}

/** A loader fails with a Response, which gives a server-rendered page its status. */
function readForLoader(request: Request, path: string): Promise<Response> {
  return read(addressOf(path, request.url)).catch((error: unknown) => {
    const refused = error instanceof ApiFailure && error.status >= 400 && error.status < 500;
    throw new Response(null, { status: refused ? error.status : 503 });
  });
}

/** Reads from the catalogue in a route's loader, on the server or in the browser. */
export async function load<T>(request: Request, path: string): Promise<T> {
  return (await (await readForLoader(request, path)).json()) as T;
}

export async function loadPage<T>(request: Request, path: string): Promise<Page<T>> {
  return toPage(await readForLoader(request, path));
}

export async function getJson<T>(path: string): Promise<T> {
  return (await (await read(addressOf(path))).json()) as T;
}

export async function getPage<T>(path: string): Promise<Page<T>> {
  return toPage(await read(addressOf(path)));
}

export async function getFile(path: string): Promise<File> {
  const response = await call(addressOf(path));
  const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
  return new File([await response.blob()], name ?? 'download');
}

/** A write. It is never repeated unasked. */
export async function sendJson<T>(
  path: string,
  body?: unknown,
  { method = 'POST', idempotencyKey }: { method?: string; idempotencyKey?: string } = {},
): Promise<T> {
  const headers = {
    'content-type': 'application/json',
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  };
  const response = await call(addressOf(path), { method, headers, body: JSON.stringify(body) });
  return (response.status === 204 ? undefined : await response.json()) as T;
}
