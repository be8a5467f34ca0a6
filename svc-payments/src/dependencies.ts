import type { Client } from '@rigshop/service-kit/client';
import type { Database } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import type { ReadSettings } from '@rigshop/service-kit/settings-copy';
import type { Providers } from './providers/providers';

export interface Dependencies {
  database: Database;
  orders: Client;
  settings: ReadSettings;
  providers: Providers;
  publicUrl: string;
  now: () => Date;
  log: Log;
}
