import { CLIENT_HEADER } from '@rigshop/service-kit/identity';
import type { IncomingMessage } from 'node:http';

/** Short of the 30 seconds after which the gateway answers 503. */
const PATIENCE_MS = 25_000;

/** Whoever asks for a new order or job. */
export interface Sender {
  key: string | null;
  /** Their network, as `site` or `site.home`. Null for staff, and when the caps are off. */
  client: string | null;
  /** Once this is false they have been told that it failed, or are about to be. */
  isWaiting(): boolean;
}

export function senderOf({ headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>): Sender {
  const until = performance.now() + PATIENCE_MS;
  return {
    key: headers['idempotency-key']?.toString() ?? null,
    client: headers[CLIENT_HEADER]?.toString() ?? null,
    isWaiting: () => performance.now() < until && !socket.destroyed,
  };
}

export function siteOf(client: string): string {
  return client.split('.', 1)[0] ?? client;
}
