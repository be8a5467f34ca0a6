import type { Client } from '@rigshop/service-kit/client';
import type { Database } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { Couriers } from './couriers/courier';

export interface Dependencies {
  database: Database;
  catalog: Client;
  settings: ReadSettings;
  couriers: Couriers;
  now: () => Date;
  log: Log;
}
