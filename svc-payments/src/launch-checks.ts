import { launchRoutes, type KeyTrial, type LaunchCheck } from '@rigshop/contracts/launch';
import {
  ownerVariables,
  PROVIDER_NAMES,
  PROVIDERS,
  urlVariable,
  type ProviderName,
} from '@rigshop/contracts/payment-providers';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { providerVariables, type Config } from './config';
import { ProviderError } from './providers/provider';
import { webhookUrlOf, type Providers } from './providers/providers';

/** The demo serves its stand-ins itself, over plain HTTP. */
function isStandIn(config: Config, name: ProviderName): boolean {
  return (
    config.SHOP_MODE === 'demo' &&
    (providerVariables(config)[urlVariable(name)]?.startsWith('http:') ?? false)
  );
}

async function checkSetUp(config: Config, providers: Providers, name: ProviderName): Promise<LaunchCheck> {
  const [provider, variables, url] = [providers[name], providerVariables(config), urlVariable(name)];
  const { webhookKey } = PROVIDERS[name];
  if (!provider || isStandIn(config, name))
    return { name, state: 'advised', cause: 'no_keys', about: ownerVariables(name) };
  // Play money would pay for real goods.
  if (variables[url]?.includes('sandbox')) return { name, state: 'blocks', cause: 'sandbox', about: [url] };
  if ((await provider.hasWebhook?.()) === false)
    return { name, state: 'advised', cause: 'webhook_not_made', about: [webhookUrlOf(config, name)] };
  if (webhookKey && !variables[webhookKey])
    return { name, state: 'advised', cause: 'no_webhook', about: [webhookKey] };
  return { name, state: 'done', cause: null, about: [] };
}

async function tryKeys(config: Config, providers: Providers, provider: ProviderName): Promise<KeyTrial> {
  const adapter = providers[provider];
  if (!adapter) return { provider, outcome: 'no_keys', refusal: null };
  try {
    await adapter.tryKeys();
    return { provider, outcome: isStandIn(config, provider) ? 'stand_in' : 'accepted', refusal: null };
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return { provider, outcome: error.refusal === null ? 'silent' : 'refused', refusal: error.refusal };
  }
}

export function launchApi(server: Server, config: Config, providers: Providers): void {
  serve(server, launchRoutes.payments.checks, () =>
    Promise.all(PROVIDER_NAMES.map((name) => checkSetUp(config, providers, name))),
  );
  serve(server, launchRoutes.payments.tryKeys, () =>
    Promise.all(PROVIDER_NAMES.map((name) => tryKeys(config, providers, name))),
  );
}
