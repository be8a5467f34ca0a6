import type { z } from 'zod';
import type { EventSource } from './event';
import type { Permission } from './roles';
import type { Topic } from './topics';
import { orderParams } from './wire';

/**
 * Who may call a route.
 * - `visitor`: anyone, and the handler learns whose orders they hold.
 * - `order`: staff, or a visitor whose cookie holds the order in the path's `orderId`.
 * - `reader`: the same, or a visitor who looked that order up by its number and e-mail.
 * - `service`: another rigshop service, with the service token.
 */
export type Access = 'public' | 'visitor' | 'reader' | 'order' | 'staff' | 'service';

/** Who answers a route. With `each`, it is the service that the path's `:service` names. */
export type Owner = EventSource | 'chat' | 'gateway' | 'shell' | 'inbox' | 'providers' | 'each';

export type RateClass = 'read' | 'write' | 'order' | 'chat' | 'mail' | 'lookup';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface Declaration {
  /** `staff` unless given. */
  access?: Access;
  /** What a role needs to call it as staff. With none, only an owner does. */
  permission?: Permission;
  /** `read` or `write`, by the method, unless given. */
  rate?: RateClass;
  /** Its body is an order's number and e-mail. All such routes share their counts of wrong guesses. */
  looksUpOrder?: true;
  /** Its body is a file of at most this size. Any other body is JSON, within `MAX_BODY_BYTES`. */
  maxFileBytes?: number;
  /** The handler gets that file in chunks as they arrive, and not whole. */
  streamsFile?: true;
  /** How long the gateway keeps the reply, which it fetches as a stranger. Anything else is `no-store`. */
  cache?: 'catalogue' | 'forever';
  /** What a read shows or a write changes, where that is not what its group says. */
  topics?: readonly Topic[];
  /** Raise it, from 1, to change the route in a way that breaks its callers. */
  version?: number;
  summary: string;
  /** A path whose one parameter is `:orderId` needs none. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** The status of a success; unless given, 200 with a reply and 204 with none. */
  status?: number;
  /** The schema of a JSON reply. */
  reply?: z.ZodType;
  /** The media type of a reply that is not JSON. */
  produces?: string | readonly string[];
}

export interface Declared extends Declaration {
  method: Method;
  path: string;
  status: number;
}

export interface Route extends Declared {
  owner: Owner;
  access: Access;
  topics: readonly Topic[];
}

type Implied<Path, Given> = Given extends { params: object }
  ? unknown
  : Path extends `${string}:orderId${string}`
    ? { params: typeof orderParams }
    : unknown;

export function route<const Verb extends Method, const Path extends string, const Given extends Declaration>(
  name: `${Verb} ${Path}`,
  given: Given,
): Given & { method: Verb; path: Path; status: number } & Implied<Path, Given> {
  const [method, path = ''] = name.split(' ');
  const params = path.includes(':orderId') ? orderParams : undefined;
  return { method, path, params, status: given.reply || given.produces ? 200 : 204, ...given } as never;
}

type Group<Table> = {
  [Name in keyof Table]: Table[Name] &
    Pick<Route, 'owner' | 'topics'> &
    (Table[Name] extends { access: Access } ? unknown : { access: 'staff' });
};

/** Export a group under a name that ends in `Routes`, and the gateway, OpenAPI and the browser's client know it. */
export function routesOf<Table extends Record<string, Declared>>(
  owner: Owner,
  topics: Topic[],
  table: Table,
): Group<Table> {
  const routes = Object.entries(table).map(([name, own]) => [
    name,
    { owner, topics, access: 'staff', ...own },
  ]);
  return Object.fromEntries(routes) as Group<Table>;
}

/** Marks a field that not every role may see. `npm run contracts` refuses a reply that shows it to anyone else. */
export function restricted<Schema extends z.ZodType>(permission: Permission, schema: Schema): Schema {
  return schema.meta({ 'x-permission': permission });
}

/** One part of a request or reply once it is validated. */
export type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** One part of a request as the caller writes it. */
export type Sent<Schema> = Schema extends z.ZodType ? z.input<Schema> : undefined;
