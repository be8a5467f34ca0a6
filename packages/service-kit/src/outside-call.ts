/** Failures that come before anything is sent. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

export interface Answer {
  status: number;
  ok: boolean;
  bytes: Buffer;
  /** Undefined when the bytes are no JSON. */
  json: unknown;
}

/** It never names the address, which may hold a secret. After a `silent` one, the call may have taken effect. */
export class NoAnswer extends Error {
  constructor(
    readonly fault: 'unreachable' | 'silent' | 'too_large',
    message: string,
  ) {
    super(message);
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

async function readBody({ body }: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > maxBytes) throw new NoAnswer('too_large', 'The reply is too large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Answers with any status, and follows no redirect. */
export async function callOutside(
  url: string,
  init: RequestInit,
  { timeoutMs, maxBytes }: { timeoutMs: number; maxBytes: number },
): Promise<Answer> {
  try {
    const response = await fetch(url, {
      ...init,
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const bytes = await readBody(response, maxBytes);
    return { status: response.status, ok: response.ok, bytes, json: parseJson(bytes) };
  } catch (error) {
    if (error instanceof NoAnswer) throw error;
    const code = (error as { cause?: { code?: string } }).cause?.code ?? '';
    throw NEVER_CONNECTED.test(code)
      ? new NoAnswer('unreachable', `It cannot be reached (${code})`)
      : new NoAnswer('silent', 'The call timed out or was cut off');
  }
}
