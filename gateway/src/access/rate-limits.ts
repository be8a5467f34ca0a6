import rateLimit from '@fastify/rate-limit';
import type { RateClass } from '@rigshop/contracts/route';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Server } from '@rigshop/service-kit/server';
import type { FastifyRequest } from 'fastify';
import { contractOf } from '../routing/route-table';
import { networkOf } from './clients';
import { isWrite } from './guards';

/** Requests a minute from one network, counted by each gateway process. */
const PER_MINUTE: Record<RateClass, number> = {
  read: 3000,
  write: 600,
  order: 60,
  chat: 30,
  mail: 5,
  lookup: 20,
};

function rateClassOf(request: FastifyRequest): RateClass {
  return contractOf(request)?.rate ?? (isWrite(request) ? 'write' : 'read');
}

export async function addRateLimits(server: Server): Promise<void> {
  await server.register(rateLimit, { global: false });
  const limiters = new Map(
    Object.entries(PER_MINUTE).map(([kind, max]) => [
      kind,
      server.createRateLimit({ max, timeWindow: 60_000, keyGenerator: networkOf }),
    ]),
  );

  server.addHook('onRequest', async (request, reply) => {
    const count = await limiters.get(rateClassOf(request))?.(request);
    if (!count || count.isAllowed || !count.isExceeded) return;
    void reply.header('retry-after', count.ttlInSeconds);
    throw new ApiError(429, 'rate_limited', `Too many requests. Try again in ${count.ttlInSeconds} seconds`);
  });
}
