import { launchRoutes, type KeyTrial, type LaunchCheck } from '@rigshop/contracts/launch';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Config } from './config';
import { ProviderError, type ProviderName } from './providers/provider';
import { PROVIDER_NAMES, type Providers } from './providers/providers';

const VARIABLES = {
  paypal: {
    keys: ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET'],
    webhook: 'PAYPAL_WEBHOOK_ID',
    url: 'PAYPAL_API_URL',
  },
  revolut: { keys: ['REVOLUT_SECRET_KEY'], webhook: 'REVOLUT_WEBHOOK_SECRET', url: 'REVOLUT_API_URL' },
} as const;

/** The demo serves its stand-ins itself, over plain HTTP. */
function isStandIn(config: Config, name: ProviderName): boolean {
  return config.SHOP_MODE === 'demo' && (config[VARIABLES[name].url]?.startsWith('http:') ?? false);
}

async function checkSetUp(config: Config, providers: Providers, name: ProviderName): Promise<LaunchCheck> {
  const { keys, webhook, url } = VARIABLES[name];
  if (isStandIn(config, name) || !config[keys[0]])
    return {
      name,
      state: 'advised',
      cause: 'no_keys',
      about: name === 'paypal' ? [...keys, webhook] : [...keys],
    };
  // Play money would pay for real goods.
  if (config[url]?.includes('sandbox')) return { name, state: 'blocks', cause: 'sandbox', about: [url] };
  const own = name === 'revolut' ? providers.revolut?.ownWebhook : undefined;
  if (own && !(await own.read()))
    return { name, state: 'advised', cause: 'webhook_not_made', about: [own.url] };
  if (!own && !config[webhook]) return { name, state: 'advised', cause: 'no_webhook', about: [webhook] };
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
