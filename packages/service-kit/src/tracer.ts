import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { parseTraceParent } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';

const KINDS = { server: SpanKind.SERVER, consumer: SpanKind.CONSUMER };

export interface SpanStart {
  name: string;
  kind: keyof typeof KINDS;
  parent: string | undefined;
  /** One order is several traces: its checkout, its payment, its dispatch. This finds them all. */
  orderId: string | undefined;
}

export interface Tracer {
  begin(start: SpanStart): { traceparent: string; end(outcome: { failed: boolean; status?: number }): void };
  /** Sends what is left. */
  stop(): Promise<void>;
}

/** The exporter and the sampler read the standard `OTEL_*` variables themselves. */
export function createTracer(service: string): Tracer {
  const provider = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': service, 'service.namespace': 'rigshop' }),
    spanProcessors: [
      new BatchSpanProcessor(new OTLPTraceExporter({ timeoutMillis: 3000 }), { scheduledDelayMillis: 1000 }),
    ],
  });
  const tracer = provider.getTracer('rigshop');

  return {
    begin({ name, kind, parent, orderId }) {
      const above = parseTraceParent(parent ?? '');
      const span = tracer.startSpan(
        name,
        { kind: KINDS[kind], attributes: { 'order.id': orderId } },
        above ? trace.setSpanContext(ROOT_CONTEXT, { ...above, isRemote: true }) : ROOT_CONTEXT,
      );
      const { traceId, spanId, traceFlags } = span.spanContext();
      return {
        traceparent: `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, '0')}`,
        end({ failed, status }) {
          if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
          span.setAttributes({ 'http.response.status_code': status }).end();
        },
      };
    },
    // A collector that is down must not turn a clean stop into a failure.
    stop: () => provider.shutdown().catch(() => {}),
  };
}
