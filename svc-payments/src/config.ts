import { allVariables, PROVIDER_NAMES, PROVIDERS, urlVariable } from '@rigshop/contracts/payment-providers';
import { httpUrl, statefulConfig } from '@rigshop/service-kit/config';
import { connectionConfig, variablesOf } from '@rigshop/service-kit/connections/keys';
import { z } from 'zod';

const providerShape: object = Object.fromEntries(
  PROVIDER_NAMES.flatMap((provider) =>
    allVariables(provider).map((name) => [
      name,
      (name === urlVariable(provider) ? httpUrl : z.string()).optional(),
    ]),
  ),
);

export const configSchema = statefulConfig
  .extend({
    ...providerShape,
    ...connectionConfig,
    CATALOG_URL: httpUrl,
    ORDERS_URL: httpUrl,
    PUBLIC_URL: httpUrl,
    BNR_RATES_URL: httpUrl.default('https://curs.bnr.ro/nbrfxrates.xml'),
  })
  .superRefine((config, context) => {
    const variables = variablesOf(config);
    for (const [first, ...others] of Object.values(PROVIDERS).map(({ keys }) => keys))
      for (const other of others.filter((key) => !variables[key] !== !variables[first]))
        context.addIssue({ code: 'custom', path: [other], message: `goes together with ${first}` });
  });
export type Config = z.infer<typeof configSchema>;
