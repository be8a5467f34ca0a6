import type { ErrorReply } from '@rigshop/contracts/wire';
import { ApiFailure } from '@rigshop/shell-api';

/** The server's own limit. A larger file is not sent, since it would be cut off without a reply. */
export const MAX_PHOTO_MB = 20;
const TIMEOUT_MS = 120_000;

/** The file itself is the body. */
export async function uploadPhoto(jobId: string, file: File): Promise<void> {
  if (file.size > MAX_PHOTO_MB * 1024 * 1024)
    throw new ApiFailure(413, { code: 'body_too_large', message: 'The photo is too large' });
  const response = await fetch(`/api/admin/service-orders/${jobId}/photos`, {
    method: 'POST',
    headers: { 'content-type': file.type.startsWith('image/') ? file.type : 'application/octet-stream' },
    body: file,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiFailure(0, { code: 'network', message: 'The shop could not be reached' });
  });
  if (response.ok) return;
  const unread = { code: 'unavailable', message: response.statusText };
  throw new ApiFailure(response.status, (await response.json().catch(() => unread)) as ErrorReply);
}
