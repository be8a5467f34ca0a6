import type { Cipher } from '@rigshop/service-kit/cipher';
import type { Client } from '@rigshop/service-kit/client';
import type { EventSource } from '@rigshop/contracts/event';
import type { Database } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import type { Cookies } from './access/cookies';
import type { Config } from './config';

/** What the gateway's own routes are given. */
export interface Dependencies {
  config: Config;
  database: Database;
  cookies: Cookies;
  cipher: Cipher;
  services: Record<EventSource, Client>;
  log: Log;
}
