import type { OnlineMethod } from '@rigshop/contracts/orders';
import { webhookRoutes } from '@rigshop/contracts/payments';
import type { Sql } from '@rigshop/service-kit/database';
import type { Config } from '../config';
import { createPayPal, type PayPal } from './paypal';
import type { Provider, ProviderName } from './provider';
import { createRevolut, type Revolut } from './revolut';
import { storedSigningSecret, type SigningSecret } from './signing-secret';

export const PROVIDER_NAMES: ProviderName[] = ['paypal', 'revolut'];

/** Google Pay is a button on Revolut's page. */
export const PROVIDER_OF: Record<OnlineMethod, ProviderName> = {
  paypal: 'paypal',
  revolutpay: 'revolut',
  googlepay: 'revolut',
};

/** Only those that have keys. */
export type Providers = Partial<Record<ProviderName, Provider>> & {
  paypal?: PayPal;
  /** `ownWebhook` is absent when the environment names the secret of a webhook that someone else made. */
  revolut?: Revolut & { ownWebhook?: SigningSecret };
};

export function createProviders(config: Config, sql: Sql): Providers {
  const isLive = config.SHOP_MODE === 'live';
  const { PAYPAL_CLIENT_ID: clientId, PAYPAL_CLIENT_SECRET: secret, REVOLUT_SECRET_KEY: secretKey } = config;
  const providers: Providers = {};
  if (clientId && secret) {
    const url = config.PAYPAL_API_URL ?? `https://api-m.${isLive ? '' : 'sandbox.'}paypal.com`;
    providers.paypal = createPayPal({ url, clientId, secret, webhookId: config.PAYPAL_WEBHOOK_ID });
  }
  if (secretKey) {
    const url = config.REVOLUT_API_URL ?? `https://${isLive ? '' : 'sandbox-'}merchant.revolut.com`;
    const given = config.REVOLUT_WEBHOOK_SECRET;
    const ownWebhook = given
      ? undefined
      : storedSigningSecret(sql, 'revolut', secretKey, config.PUBLIC_URL + webhookRoutes.revolut.path);
    const signingSecret = (): Promise<string | undefined> => ownWebhook?.read() ?? Promise.resolve(given);
    providers.revolut = { ...createRevolut({ url, secretKey }, signingSecret), ownWebhook };
  }
  return providers;
}
