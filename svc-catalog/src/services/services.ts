import type { AdminService, ServiceChange } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Paging } from '@rigshop/contracts/wire';
import { toBani, toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import type { Page } from '@rigshop/service-kit/serve';
import { refuseStale } from '@rigshop/service-kit/stale';
import { pageOfTable } from '@rigshop/service-kit/table';
import { raiseVersion } from '../catalogue-version';
import { Services, type ServiceRow } from '../db/schema';

export function toAdminService(row: ServiceRow): AdminService {
  return { ...row, price: toRon(row.price) };
}

export function listServices(sql: Sql, paging: Paging): Promise<Page<ServiceRow>> {
  return pageOfTable(sql, Services, paging, { order: { id: 'ASC' } });
}

export async function readService(sql: Sql, id: number): Promise<ServiceRow> {
  const row = await sql.findOneBy(Services, { id });
  if (!row) throw notFound('Service');
  return row;
}

export async function changeService(
  sql: Sql,
  id: number,
  { was, ...change }: ServiceChange,
  staff: StaffMember,
): Promise<ServiceRow> {
  // First, because its lock makes two edits take turns.
  await raiseVersion(sql);
  const current = await readService(sql, id);
  refuseStale(
    toAdminService(current),
    { change, was },
    { byPart: ['name', 'shortDescription', 'description'] },
  );
  const changed = {
    ...current,
    ...change,
    name: { ...current.name, ...change.name },
    shortDescription: { ...current.shortDescription, ...change.shortDescription },
    description: { ...current.description, ...change.description },
    price: change.price === undefined ? current.price : toBani(change.price),
  };
  await sql.update(Services, { id }, changed);
  await audit(sql, staff, 'service.change', String(id), change);
  return changed;
}
