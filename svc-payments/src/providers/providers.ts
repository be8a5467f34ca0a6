import {
  PROVIDER_NAMES,
  PROVIDERS,
  urlVariable,
  type ProviderName,
} from '@rigshop/contracts/payment-providers';
import { webhookRoutes } from '@rigshop/contracts/payments';
import type { Connections, Connector } from '@rigshop/service-kit/connections/keep';
import type { Sql } from '@rigshop/service-kit/database';
import type { Config } from '../config';
import { connectNetopia } from './netopia';
import { connectPayPal } from './paypal';
import { ProviderError, type Connection, type Provider } from './provider';
import { connectRevolut } from './revolut';

const ADAPTERS: Record<ProviderName, (connection: Connection) => Provider> = {
  paypal: connectPayPal,
  revolut: connectRevolut,
  netopia: connectNetopia,
};

export type Providers = Connections<ProviderName, Provider>;

export function webhookUrlOf({ PUBLIC_URL }: Config, name: ProviderName): string {
  return PUBLIC_URL + webhookRoutes[name].path;
}

/** With no address, a provider is its sandbox in demo mode and itself in live mode. */
export function providerConnector(config: Config, sql: Sql): Connector<ProviderName, Provider> {
  return {
    names: PROVIDER_NAMES,
    connect(name, variables, report) {
      const { urls } = PROVIDERS[name];
      const url = variables[urlVariable(name)] ?? (config.SHOP_MODE === 'live' ? urls.live : urls.sandbox);
      return ADAPTERS[name]({ url, variables, report, sql, webhookUrl: webhookUrlOf(config, name) });
    },
    async test(provider) {
      try {
        await provider.tryKeys();
        return null;
      } catch (error) {
        if (!(error instanceof ProviderError)) throw error;
        return {
          code: error.refusal === null ? 'connection_silent' : 'connection_keys',
          detail: error.refusal,
        };
      }
    },
  };
}
