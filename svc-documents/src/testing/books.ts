import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { createTestDatabase } from '@rigshop/infra/testing/test-database';
import { openDatabase, type Database, type Sql } from '@rigshop/service-kit/database';
import { createLog } from '@rigshop/service-kit/log';
import { schema } from '../db/schema';
import { settleOrder } from '../orders/on-order-event';

interface Circumstances {
  settings?: Settings;
  type?: string;
  at?: string;
}

export interface Books {
  database: Database;
  /** Applies an order's event, in the given transaction or in one of its own. */
  hear(order: OrderSnapshot, circumstances?: Circumstances, sql?: Sql): Promise<void>;
}

export function settingsWith(
  invoicing: Partial<Settings['invoicing']>,
  company: Partial<Settings['company']> = {},
): Settings {
  return {
    ...sampleSettings,
    invoicing: { ...sampleSettings.invoicing, ...invoicing },
    company: { ...sampleSettings.company, ...company },
  };
}

/** A new, migrated database, for a test that calls this service's functions directly. */
export async function openBooks(): Promise<Books> {
  const database = await openDatabase(await createTestDatabase(), schema, createLog('test', 'silent'));
  return {
    database,
    hear(
      order,
      { settings = sampleSettings, type = 'order.updated', at = '2027-01-04T12:00:00.000Z' } = {},
      given,
    ) {
      const settle = (sql: Sql): Promise<void> =>
        settleOrder(sql, { order, type, occurredAt: at }, settings, new Date(at));
      return given ? settle(given) : database.transaction(settle);
    },
  };
}
