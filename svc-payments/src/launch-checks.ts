import { launchRoutes, type KeyTrial, type LaunchCheck } from '@rigshop/contracts/launch';
import {
  PROVIDER_NAMES,
  PROVIDERS,
  urlVariable,
  type ProviderName,
} from '@rigshop/contracts/payment-providers';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Config } from './config';
import { webhookUrlOf, type Providers } from './providers/providers';

async function checkSetUp(config: Config, providers: Providers, name: ProviderName): Promise<LaunchCheck> {
  const { source, adapter, variables } = providers.held(name);
  const [{ webhookKey }, url] = [PROVIDERS[name], urlVariable(name)];
  const advised = (cause: string, ...about: string[]): LaunchCheck => ({
    name,
    state: 'advised',
    cause,
    about,
  });
  if (!adapter || source === 'stand_in') return advised('no_keys');
  // Play money would pay for real goods.
  if (variables?.[url]?.includes('sandbox')) return { name, state: 'blocks', cause: 'sandbox', about: [url] };
  if (source === 'page' && config.SHOP_MODE === 'demo') return advised('test_keys');
  if ((await adapter.hasWebhook?.()) === false)
    return advised('webhook_not_made', webhookUrlOf(config, name));
  if (webhookKey && !variables?.[webhookKey]) return advised('no_webhook');
  return { name, state: 'done', cause: null, about: [] };
}

/** The Connections page's test, in the checklist's terms. */
async function tryKeys(providers: Providers, provider: ProviderName): Promise<KeyTrial> {
  const fault = await providers.test(provider);
  if (fault)
    return {
      provider,
      outcome: fault.code === 'connection_keys' ? 'refused' : 'silent',
      refusal: fault.detail,
    };
  const passed = providers.held(provider).source === 'stand_in' ? 'stand_in' : 'accepted';
  return { provider, outcome: fault === null ? passed : 'no_keys', refusal: null };
}

export function launchApi(server: Server, config: Config, providers: Providers): void {
  serve(server, launchRoutes.payments.checks, () =>
    Promise.all(PROVIDER_NAMES.map((name) => checkSetUp(config, providers, name))),
  );
  serve(server, launchRoutes.payments.tryKeys, () =>
    Promise.all(PROVIDER_NAMES.map((name) => tryKeys(providers, name))),
  );
}
