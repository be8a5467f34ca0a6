import { MAX_SERVICES, type NewService, type ServiceChange } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { toBani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { refuseStale } from '@rigshop/service-kit/stale';
import { raiseVersion } from '../catalogue-version';
import { Services, type ServiceRow } from '../db/schema';
import { freeSlug, slugOf } from '../slugs';
import { IN_ORDER, toAdminService } from './services';

/** The version's lock makes two edits take turns. */
async function lockServices(sql: Sql): Promise<ServiceRow[]> {
  await raiseVersion(sql);
  return sql.find(Services, { order: IN_ORDER });
}

export async function createService(sql: Sql, fields: NewService, staff: StaffMember): Promise<ServiceRow> {
  const all = await lockServices(sql);
  const plainName = ({ name }: Pick<ServiceRow, 'name'>): string => words(name.ro).join(' ');
  if (all.some((other) => plainName(other) === plainName(fields)))
    throw new ApiError(409, 'service_name_taken');
  if (all.length >= MAX_SERVICES) throw new ApiError(409, 'too_many_services');
  const wanted = slugOf(fields.name.ro, 50);
  const service = {
    ...fields,
    id: Math.max(0, ...all.map(({ id }) => id)) + 1,
    slug: freeSlug(
      wanted,
      all.some(({ slug }) => slug === wanted),
    ),
    price: toBani(fields.price),
    position: (all.at(-1)?.position ?? 0) + 1,
  };
  await sql.insert(Services, service);
  await audit(sql, staff, 'service.create', String(service.id), fields);
  return service;
}

export async function changeService(
  sql: Sql,
  id: number,
  { was, move, ...change }: ServiceChange,
  staff: StaffMember,
): Promise<ServiceRow> {
  const all = await lockServices(sql);
  const current = all.find((service) => service.id === id);
  if (!current) throw notFound('Service');
  refuseStale(
    toAdminService(current),
    { change, was },
    { byPart: ['name', 'shortDescription', 'description'] },
  );
  const neighbour = move && all[all.indexOf(current) + (move === 'up' ? -1 : 1)];
  const changed = {
    ...current,
    ...change,
    name: { ...current.name, ...change.name },
    shortDescription: { ...current.shortDescription, ...change.shortDescription },
    description: { ...current.description, ...change.description },
    price: change.price === undefined ? current.price : toBani(change.price),
    position: (neighbour ?? current).position,
  };
  if (neighbour) await sql.update(Services, { id: neighbour.id }, { position: current.position });
  await sql.update(Services, { id }, changed);
  await audit(sql, staff, 'service.change', String(id), { ...change, move });
  return changed;
}
