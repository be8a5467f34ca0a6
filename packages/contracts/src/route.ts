import type { z } from 'zod';

/**
 * Who may call a route.
 * - `visitor`: anyone, and the handler learns whose orders they hold.
 * - `order`: staff, or a visitor whose cookie holds the order in the path's `orderId`.
 * - `reader`: the same, or a visitor who looked that order up by its number and e-mail.
 * - `service`: another rigshop service, with the service token.
 */
export type Access = 'public' | 'visitor' | 'reader' | 'order' | 'staff' | 'service';

export interface Route {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  access: Access;
  summary: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** Lets the gateway keep the reply until the catalogue changes. Anything else is `no-store`. */
  sameForEveryone?: true;
  /** The status of a success; 200 unless given. */
  status?: number;
  /** The schema of a JSON reply. */
  reply?: z.ZodType;
  /** The media type of a reply that is not JSON. */
  produces?: string;
}

export function route<const R extends Route>(definition: R): R {
  return definition;
}

/** One part of a request or reply once it is validated. */
export type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** One part of a request as the caller writes it. */
export type Sent<Schema> = Schema extends z.ZodType ? z.input<Schema> : undefined;
