import { AsyncLocalStorage } from 'node:async_hooks';
import type { Server } from './server';
import type { SpanStart, Tracer } from './tracer';

const current = new AsyncLocalStorage<string>();

/** One for the process, and none until it is given somewhere to send its spans. */
let tracer: Tracer | undefined;

/** The W3C name of the span under way, to send along with a call, an event or a row of owed work. */
export function traceparent(): string | undefined {
  return tracer && current.getStore();
}

/** Runs work as a step of the trace that caused it. Work that no trace caused is not recorded. */
export async function traced<T>(start: SpanStart, work: () => Promise<T>): Promise<T> {
  if (!tracer || !start.parent) return work();
  const span = tracer.begin(start);
  try {
    const result = await current.run(span.traceparent, work);
    span.end({ failed: false });
    return result;
  } catch (error) {
    span.end({ failed: true });
    throw error;
  }
}

/**
 * A write begins a trace and a read only continues one, so probes and polls make none. A span is named
 * by its route's pattern, because a URL can hold a search for a person or a signed token.
 */
export async function startTracing(server: Server, service: string): Promise<Tracer> {
  const started = (tracer = (await import('./tracer')).createTracer(service));
  server.addHook('onRequest', ({ method, headers, routeOptions, params }, reply, done) => {
    const parent = headers.traceparent?.toString();
    if (!parent && (method === 'GET' || method === 'HEAD')) return done();
    const { orderId } = params as { orderId?: string };
    const name = `${method} ${routeOptions.url ?? ''}`;
    const span = started.begin({ name, kind: 'server', parent, orderId: orderId?.match(/^\d{8}$/)?.[0] });
    reply.raw.once('close', () => span.end({ failed: reply.statusCode >= 500, status: reply.statusCode }));
    current.run(span.traceparent, done);
  });
  return started;
}
