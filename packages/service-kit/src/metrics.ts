import type { FastifyInstance } from 'fastify';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const READ_LIMIT_MS = 3000;

/** A figure that is read when Prometheus asks. With a `label`, it is one figure for each of its values. */
export type Gauge = { name: string; help: string } & (
  { label?: undefined; read(): Promise<number> } | { label: string; read(): Promise<Record<string, number>> }
);

/** Nothing for a figure that cannot be read: an outage must leave a gap, and neither a zero nor a failed scrape. */
async function readingsOf(gauge: Gauge): Promise<[labels: Record<string, string>, value: number][]> {
  const tooSlow = sleep(READ_LIMIT_MS, null, { ref: false });
  const read = await Promise.race([gauge.read(), tooSlow]).catch(() => null);
  if (typeof read === 'number') return [[{}, read]];
  return Object.entries(read ?? {}).map(([value, count]) => [{ [gauge.label ?? '']: value }, count]);
}

/** On a port of their own, so that the gateway's are as private as everyone's. */
export async function serveMetrics(
  server: FastifyInstance,
  service: string,
  { host, port }: { host: string; port: number },
): Promise<void> {
  const prometheus = await import('prom-client');
  const registry = new prometheus.Registry();
  registry.setDefaultLabels({ part: service });
  prometheus.collectDefaultMetrics({ register: registry });

  for (const gauge of server.gauges) {
    const metric = new prometheus.Gauge({
      name: `rigshop_${gauge.name}`,
      help: gauge.help,
      labelNames: ['part', ...(gauge.label ? [gauge.label] : [])],
      registers: [],
      async collect() {
        const readings = await readingsOf(gauge);
        this.reset();
        for (const [labels, value] of readings) this.set({ ...labels, part: service }, value);
      },
    });
    registry.registerMetric(metric);
  }

  const durations = new prometheus.Histogram({
    name: 'rigshop_request_duration_seconds',
    help: 'Requests by the pattern of their route',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2, 10],
    registers: [registry],
  });
  server.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    durations.observe({ method, route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000);
    done();
  });

  const listener = createServer((request, response) => {
    if (request.url !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(listener.listen(port, host), 'listening');
}
