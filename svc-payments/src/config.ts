import { allVariables, PROVIDER_NAMES, PROVIDERS, urlVariable } from '@rigshop/contracts/payment-providers';
import { httpUrl, statefulConfig } from '@rigshop/service-kit/config';
import { z } from 'zod';

const providerShape: object = Object.fromEntries(
  PROVIDER_NAMES.flatMap((provider) =>
    allVariables(provider).map((name) => [
      name,
      (name === urlVariable(provider) ? httpUrl : z.string()).optional(),
    ]),
  ),
);

export type Variables = Partial<Record<string, string>>;

/** A provider's variables are named by its row, so the config's type does not list them. */
export function providerVariables(config: object): Variables {
  return config;
}

export const configSchema = statefulConfig
  .extend({
    ...providerShape,
    CATALOG_URL: httpUrl,
    ORDERS_URL: httpUrl,
    PUBLIC_URL: httpUrl,
    BNR_RATES_URL: httpUrl.default('https://curs.bnr.ro/nbrfxrates.xml'),
  })
  .superRefine((config, context) => {
    const variables = providerVariables(config);
    for (const [first, ...others] of Object.values(PROVIDERS).map(({ keys }) => keys))
      for (const other of others.filter((key) => !variables[key] !== !variables[first]))
        context.addIssue({ code: 'custom', path: [other], message: `goes together with ${first}` });
  });
export type Config = z.infer<typeof configSchema>;
