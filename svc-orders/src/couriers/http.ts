import { callOutside, type Answer, type NoAnswer } from '@rigshop/service-kit/outside-call';
import { z } from 'zod';
import { CourierError } from './courier';

/** FAN's lockers come unpaged, in a few megabytes. */
const LIMITS = { timeoutMs: 10_000, maxBytes: 32 * 1024 * 1024 };

/** How many calls one list or batch makes at a time. */
export const AT_ONCE = { concurrency: 8 };

/** Couriers write an id as a number in one reply and as text in the next. */
export const id = z.union([z.string().min(1), z.int()]).transform(String);
export const text = z
  .string()
  .nullish()
  .transform((given) => given?.replaceAll('\0', '').toWellFormed().trim() ?? '');

/** Answers with a success or a clear refusal. No error names the address, because FAN's login has the password in it. */
export async function ask(url: string, init: RequestInit): Promise<Answer> {
  const answer = await callOutside(url, init, LIMITS).catch(({ fault, message }: NoAnswer) => {
    throw new CourierError(fault === 'silent' ? 'silent' : 'down', message);
  });
  const { status, ok } = answer;
  if (!ok && (status < 400 || status >= 500 || status === 408 || status === 429))
    throw new CourierError(status === 504 ? 'silent' : 'down', `The courier answered HTTP ${status}`);
  return answer;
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
