import { PROVIDERS } from '@rigshop/contracts/payment-providers';
import { readConfig } from '@rigshop/service-kit/config';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { configSchema } from './config';

const url = 'http://127.0.0.1:1';
const secret = crypto.randomUUID();
const base = {
  PORT: '1',
  IDENTITY_SECRET: secret,
  SERVICE_TOKEN: secret,
  DATABASE_URL: url,
  NATS_URL: url,
  CATALOG_URL: url,
  ORDERS_URL: url,
  PUBLIC_URL: url,
};

test("a provider's keys come together, and its address is one", () => {
  expect(readConfig(configSchema, { ...base, REVOLUT_SECRET_KEY: 'k' })).toMatchObject({
    REVOLUT_SECRET_KEY: 'k',
  });
  for (const half of [{ PAYPAL_CLIENT_ID: 'id' }, { PAYPAL_CLIENT_SECRET: 'secret' }])
    expect(() => readConfig(configSchema, { ...base, ...half })).toThrow(
      'PAYPAL_CLIENT_SECRET: goes together with PAYPAL_CLIENT_ID',
    );
  expect(() => readConfig(configSchema, { ...base, REVOLUT_API_URL: 'nowhere' })).toThrow('REVOLUT_API_URL');
});

test.each(['infra/docker/production.yml', 'infra/kubernetes/base/svc-payments/kustomization.yaml'])(
  "%s passes on every provider's keys",
  (file) => {
    const manifest = readFileSync(path.join(__dirname, '../..', file), 'utf8');
    expect(
      Object.values(PROVIDERS)
        .flatMap(({ keys, webhookKey = [] }) => keys.concat(webhookKey))
        .filter((name) => !manifest.includes(name)),
    ).toEqual([]);
  },
);
