import type { Server } from '@rigshop/service-kit/server';
import type { InjectOptions } from 'fastify';
import { deepStrictEqual, match, strictEqual } from 'node:assert';
import { types } from 'node:util';
import { METHODS, undocumented, type Method, type Reply } from './documented-routes';

/** What tests use of Supertest, so that one test can reach a shop over the wire or through `inject`. */
export interface Visit extends PromiseLike<Reply> {
  /** A second object adds to the first. */
  send(body: string | object): this;
  set(name: string, value: string): this;
  set(headers: Headers): this;
  type(mediaType: string): this;
  query(values: Record<string, string>): this;
  expect(status: number, body?: object): this;
  expect(header: string, value: string | RegExp): this;
  expect(check: (reply: Reply) => void): this;
}

export type Headers = Record<string, string>;

/** Someone with a cookie jar of their own. */
export type Visitor = Record<Method, (path: string) => Visit>;

type Request = InjectOptions & { method: Method; url: string };
type Send = (request: Request) => Promise<Reply>;

type Expected = number | string | ((reply: Reply) => void);

function check(reply: Reply, what: Expected, value?: object | string): void {
  if (typeof what === 'function') return what(reply);
  const isStatus = typeof what === 'number';
  if (isStatus) strictEqual(reply.status, what, `expected ${what}, got ${reply.status}`);
  if (types.isRegExp(value)) match(isStatus ? reply.text : String(reply.headers[what]), value);
  // Cloned, because a test's objects have prototypes of Jest's own.
  else if (isStatus && value !== undefined) deepStrictEqual(reply.body, structuredClone(value));
  else if (!isStatus) strictEqual(String(reply.headers[what]), value);
}

class InjectedVisit implements Visit {
  private readonly checks: ((reply: Reply) => void)[] = [];
  private reply?: Promise<Reply>;

  constructor(
    private readonly request: Request,
    private readonly inject: Send,
  ) {}

  send(body: string | object): this {
    const { payload } = this.request;
    this.request.payload = payload ? Object.assign({}, payload, body) : body;
    return this;
  }

  set(name: string | Headers, value?: string): this {
    this.request.headers = {
      ...this.request.headers,
      ...(typeof name === 'string' ? { [name]: value } : name),
    };
    return this;
  }

  type(mediaType: string): this {
    return this.set('content-type', mediaType);
  }

  query(values: Record<string, string>): this {
    this.request.query = values;
    return this;
  }

  expect(what: Expected, value?: object | string): this {
    // Made now, so that its stack leads to the test's line.
    const failure = new Error();
    this.checks.push((reply) => {
      try {
        check(reply, what, value);
      } catch (error) {
        failure.message = `${this.request.url}: ${String(error)}\n${reply.text.slice(0, 500)}`;
        throw failure;
      }
    });
    return this;
  }

  // oxlint-disable-next-line unicorn/no-thenable -- Like Supertest's, a request is sent when it is awaited.
  then<Value = Reply, Caught = never>(
    onReply?: ((reply: Reply) => Value | PromiseLike<Value>) | null,
    onFailure?: ((error: unknown) => Caught | PromiseLike<Caught>) | null,
  ): Promise<Value | Caught> {
    this.reply ??= this.inject(this.request).then((reply) => {
      for (const each of this.checks) each(reply);
      return reply;
    });
    return this.reply.then(onReply, onFailure);
  }
}

/** Reaches a server that runs in this process, with no connection. A reply that departs from docs/api is an error. */
export function injectingVisitor(server: () => Server, host: string, always: Headers = {}): Visitor {
  const cookies: Record<string, string> = {};

  const inject: Send = async (request) => {
    const response = await server().inject({ ...request, authority: host, cookies });
    for (const { name, value } of response.cookies) cookies[name] = value;
    const { statusCode: status, headers, body: text, rawPayload } = response;
    const type = String(headers['content-type']).replace(/;.*/, '');
    const body = /[/+]json$/.test(type) && text ? response.json<unknown>() : rawPayload;
    const reply = { status, ok: status < 300, type, headers, body, text };
    const fault = undocumented(request.method, request.url, reply);
    if (fault) throw new Error(`${request.method} ${request.url}: ${fault}\n${text.slice(0, 500)}`);
    return reply;
  };
  const visits = METHODS.map((method) => [
    method,
    (url: string) => new InjectedVisit({ method, url, headers: always }, inject),
  ]);
  return Object.fromEntries(visits) as Visitor;
}
