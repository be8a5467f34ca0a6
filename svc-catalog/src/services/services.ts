import type { AdminService } from '@rigshop/contracts/catalog';
import type { Paging } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { pageOfTable } from '@rigshop/service-kit/table';
import { Services, type ServiceRow } from '../db/schema';

export const IN_ORDER = { position: 'ASC', id: 'ASC' } as const;

/** What shoppers are shown. */
export const OFFERED = { published: true };

export function toAdminService(row: ServiceRow): AdminService {
  return { ...row, price: toRon(row.price) };
}

export function listServices(sql: Sql, paging: Paging, where?: typeof OFFERED): Promise<Page<ServiceRow>> {
  return pageOfTable(sql, Services, paging, { where, order: IN_ORDER });
}

export async function readService(sql: Sql, id: number, where?: typeof OFFERED): Promise<ServiceRow> {
  const row = await sql.findOneBy(Services, { id, ...where });
  if (!row) throw notFound('Service');
  return row;
}
