import { ROUTE_FACTS } from '@rigshop/contracts/route-facts';
import type { ErrorReply } from '@rigshop/contracts/wire';
import { ApiFailure } from '@rigshop/shell-api';
import type { Call, RouteName } from './client';

const TIMEOUT_MS = 900_000;

export function connectionLost(): ApiFailure {
  return new ApiFailure(0, { code: 'network', message: 'The shop could not be reached' });
}

export function maxMegabytesOf(route: RouteName): number {
  return (ROUTE_FACTS[route]?.maxFileBytes ?? 0) / 2 ** 20;
}

/** For a reply that is read as it arrives. A file past the route's limit is refused without being sent. */
export async function startUpload(
  { route, address }: Call,
  file: Blob,
  signal?: AbortSignal,
): Promise<Response> {
  if (file.size / 2 ** 20 > maxMegabytesOf(route))
    throw new ApiFailure(413, { code: 'body_too_large', message: 'The file is too large' });
  const response = await fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: file,
    signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
  }).catch(() => Promise.reject(connectionLost()));
  if (response.ok) return response;
  const unread = { code: 'unavailable', message: response.statusText };
  throw new ApiFailure(response.status, (await response.json().catch(() => unread)) as ErrorReply);
}

export async function upload<Reply>(call: Call<Reply>, file: Blob, signal?: AbortSignal): Promise<Reply> {
  return (await (await startUpload(call, file, signal)).json()) as Reply;
}
