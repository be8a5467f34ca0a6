/**
 * Calls typed by the contracts, of which it imports only types. Each front end bundles its own copy, over the
 * shell's requests, so this file may change without a release of the shell.
 */

import type { AnyRoute } from '@rigshop/contracts/all-routes';
import type { Parsed, Sent } from '@rigshop/contracts/route';
import * as shell from '@rigshop/shell-api';

type NameOf<R extends AnyRoute> = R['path'] extends `/api${infer Path}` ? `${R['method']} ${Path}` : never;
type Routes = { [R in AnyRoute as NameOf<R>]: R };

/** A route's method and its path below `/api`, such as `GET /orders/:orderId`. */
export type RouteName = keyof Routes;
export type ReplyOf<Name extends RouteName> = Routes[Name] extends { reply: infer Schema }
  ? Parsed<Schema>
  : void;
export type BodyOf<Name extends RouteName> = Routes[Name] extends { body: infer Schema }
  ? Sent<Schema>
  : never;

type Value = string | number | boolean | null | undefined;
type Keys<Schema> = Schema extends { shape: infer Shape } ? keyof Shape : never;

/** A query may also come as text, taken from the page's own address. */
type Input<R> = { idempotencyKey?: string } & (R extends { params: infer Schema }
  ? { params: Record<Keys<Schema>, string | number> }
  : unknown) &
  (R extends { query: infer Schema }
    ? { query?: string | { [Key in Keys<Schema>]?: Value | Value[] } }
    : unknown) &
  (R extends { body: infer Schema }
    ? undefined extends Sent<Schema>
      ? { body?: Sent<Schema> }
      : { body: Sent<Schema> }
    : unknown);

/** A call that has not been made yet. */
export interface Call<Reply = unknown> {
  route: RouteName;
  /** Also for a link, a frame or an image. */
  address: string;
  body?: unknown;
  idempotencyKey?: string;
  /** Never set: it carries the type. */
  reply?: Reply;
}

export function api<Name extends RouteName>(
  route: Name,
  ...input: object extends Input<Routes[Name]> ? [Input<Routes[Name]>?] : [Input<Routes[Name]>]
): Call<ReplyOf<Name>> {
  const [{ params = {}, query = {}, ...rest } = {}] = input as [
    { params?: Record<string, string>; query?: string | object }?,
  ];
  const path = route
    .replace(/^\w+ /, '/api')
    .replace(/:(\w+)/g, (_match, name: string) => encodeURIComponent(params[name] ?? ''));
  const search = new URLSearchParams(
    typeof query === 'string'
      ? query
      : Object.entries(query).flatMap(([name, values]) =>
          [values ?? []].flat().map((value) => [name, value]),
        ),
  ).toString();
  return { route, address: search ? `${path}?${search}` : path, ...rest };
}

/** A read is tried again while the shop does not answer. A write never is. */
export function send<Reply>({ route, address, body, idempotencyKey }: Call<Reply>): Promise<Reply> {
  const [method] = route.split(' ');
  return method === 'GET'
    ? shell.getJson(address)
    : shell.sendJson(address, body, { method, idempotencyKey });
}

export function readPage<Row>({ address }: Call<Row[]>): Promise<shell.Page<Row>> {
  return shell.getPage(address);
}

export function download({ address }: Call): Promise<File> {
  return shell.getFile(address);
}

/** Reads from the catalogue in a route's loader, on the server or in the browser. */
export function load<Reply>(request: Request, { address }: Call<Reply>): Promise<Reply> {
  return shell.load(request, address);
}

export function loadPage<Row>(request: Request, { address }: Call<Row[]>): Promise<shell.Page<Row>> {
  return shell.loadPage(request, address);
}
