import { ALL_ROUTES } from '@rigshop/contracts/all-routes';
import type { Owner, Route } from '@rigshop/contracts/route';
import { MAX_BODY_BYTES } from '@rigshop/contracts/wire';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';

function withNamedOwners(route: Route): Route[] {
  if (route.owner !== 'each') return [route];
  const { service } = (route.params as z.ZodObject<{ service: z.ZodEnum<Record<string, Owner>> }>).shape;
  return service.options.map((owner) => ({ ...route, owner, path: route.path.replace(':service', owner) }));
}

export const FORWARDED_ROUTES = ALL_ROUTES.flatMap(withNamedOwners).filter(
  ({ path, owner }) => path.startsWith('/api/') && owner !== 'gateway',
);

function segmentsOf(path: string): string[] {
  return path.replace(/^\/api\/(admin\/)?/, '').split('/');
}

const KNOWN = FORWARDED_ROUTES.map(({ path, owner }) => ({ owner, segments: segmentsOf(path) }));

/** A service may be newer than the gateway, so a path with no contract here goes to the owner of the most alike. */
export function nearestOwner(path: string): Owner | undefined {
  const asked = segmentsOf(path);
  const shared = KNOWN.map(({ segments }) => {
    const fork = segments.findIndex((each, at) => each !== asked[at] && !each.startsWith(':'));
    return Math.min(fork < 0 ? segments.length : fork, asked.length);
  });
  const most = Math.max(...shared);
  return most > 0 ? KNOWN[shared.indexOf(most)]?.owner : undefined;
}

export function contractOf(request: FastifyRequest): Route | undefined {
  return request.routeOptions.config.contract;
}

export function bodyLimitOf(request: FastifyRequest): number {
  return contractOf(request)?.maxFileBytes ?? MAX_BODY_BYTES;
}
