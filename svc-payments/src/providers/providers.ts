import {
  PROVIDER_NAMES,
  PROVIDERS,
  urlVariable,
  type ProviderName,
} from '@rigshop/contracts/payment-providers';
import { webhookRoutes } from '@rigshop/contracts/payments';
import type { Sql } from '@rigshop/service-kit/database';
import { providerVariables, type Config } from '../config';
import { connectPayPal } from './paypal';
import type { Connection, Provider } from './provider';
import { connectRevolut } from './revolut';

const ADAPTERS: Record<ProviderName, (connection: Connection) => Provider> = {
  paypal: connectPayPal,
  revolut: connectRevolut,
};

/** Only those that have keys. */
export type Providers = Partial<Record<ProviderName, Provider>>;

export function webhookUrlOf({ PUBLIC_URL }: Config, name: ProviderName): string {
  return PUBLIC_URL + webhookRoutes[name].path;
}

/** With no address, a provider is its sandbox in demo mode and itself in live mode. */
export function createProviders(config: Config, sql: Sql): Providers {
  const variables = providerVariables(config);
  const providers: Providers = {};
  for (const name of PROVIDER_NAMES) {
    const { keys, urls } = PROVIDERS[name];
    const url = variables[urlVariable(name)] ?? (config.SHOP_MODE === 'live' ? urls.live : urls.sandbox);
    if (variables[keys[0]])
      providers[name] = ADAPTERS[name]({ url, variables, sql, webhookUrl: webhookUrlOf(config, name) });
  }
  return providers;
}
