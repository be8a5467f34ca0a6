import { z } from 'zod';
import { CourierError } from './courier';

const TIMEOUT_MS = 10_000;
/** FAN's lockers come unpaged, in a few megabytes. */
const MAX_REPLY_BYTES = 32 * 1024 * 1024;
/** Failures that come before anything is sent. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

/** How many calls one list or batch makes at a time. */
export const AT_ONCE = { concurrency: 8 };

/** Couriers write an id as a number in one reply and as text in the next. */
export const id = z.union([z.string().min(1), z.int()]).transform(String);
export const text = z
  .string()
  .nullish()
  .transform((given) => given?.replaceAll('\0', '').toWellFormed().trim() ?? '');

export interface Answer {
  status: number;
  ok: boolean;
  bytes: Buffer;
  json: unknown;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

async function readBody({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > MAX_REPLY_BYTES) throw new CourierError('down', 'The reply is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Answers with a success or a clear refusal. No error names the address, because FAN's login has the password in it. */
export async function ask(url: string, init: RequestInit): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...init, redirect: 'manual', signal });
    const { status, ok } = response;
    const bytes = await readBody(response);
    if (!ok && (status < 400 || status >= 500 || status === 408 || status === 429))
      throw new CourierError(status === 504 ? 'silent' : 'down', `The courier answered HTTP ${status}`);
    return { status, ok, bytes, json: parseJson(bytes) };
  } catch (error) {
    if (error instanceof CourierError) throw error;
    const code = (error as { cause?: { code?: string } }).cause?.code ?? '';
    throw NEVER_CONNECTED.test(code)
      ? new CourierError('down', `The courier cannot be reached (${code})`)
      : new CourierError('silent', 'The call to the courier timed out or was cut off');
  }
}

export function read<T>(schema: z.ZodType<T>, json: unknown): T {
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const paths = result.error.issues.slice(0, 3).map(({ path }) => path.join('.') || 'body');
  throw new CourierError('down', `The courier's answer could not be read at ${paths.join(', ')}`);
}

/** An odd entry is left out, so that it costs no other. A list with none that can be read is refused. */
export function readEach<T>(schema: z.ZodType<T>, entries: unknown[]): T[] {
  const readable = entries.flatMap((entry) => schema.safeParse(entry).data ?? []);
  return readable.length > 0 ? readable : read(z.array(schema), entries);
}

export function readPdf({ bytes }: Answer): Buffer {
  if (bytes.subarray(0, 1024).includes('%PDF-')) return bytes;
  throw new CourierError('down', 'The courier sent something else in place of a label');
}

/** Both couriers take nested fields as `parcels[0][weight]`. What is undefined is left out. */
export function bracketed(fields: object): URLSearchParams {
  const pairs = (name: string, value: unknown): [string, string][] => {
    if (typeof value === 'string' || typeof value === 'number') return [[name, String(value)]];
    return Object.entries(value ?? {}).flatMap(([key, part]) => pairs(name ? `${name}[${key}]` : key, part));
  };
  return new URLSearchParams(pairs('', fields));
}
