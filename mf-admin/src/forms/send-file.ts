import type { ErrorReply } from '@rigshop/contracts/wire';
import { ApiFailure } from '@rigshop/shell-api';

const TIMEOUT_MS = 900_000;

export function connectionLost(): ApiFailure {
  return new ApiFailure(0, { code: 'network', message: 'The shop could not be reached' });
}

/** The file itself is the body. One past the server's limit is not sent, since it would be cut off without a reply. */
export async function postFile(
  path: string,
  file: Blob,
  maxMegabytes: number,
  signal?: AbortSignal,
): Promise<Response> {
  if (file.size > maxMegabytes * 1024 * 1024)
    throw new ApiFailure(413, { code: 'body_too_large', message: 'The file is too large' });
  const response = await fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: file,
    signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
  }).catch(() => Promise.reject(connectionLost()));
  if (response.ok) return response;
  const unread = { code: 'unavailable', message: response.statusText };
  throw new ApiFailure(response.status, (await response.json().catch(() => unread)) as ErrorReply);
}

export async function sendFile<Reply>(path: string, file: Blob, maxMegabytes: number): Promise<Reply> {
  return (await (await postFile(path, file, maxMegabytes)).json()) as Reply;
}
