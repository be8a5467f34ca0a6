import { COURIER_NAMES, COURIERS, courierUrlVariable, courierVariables } from '@rigshop/contracts/couriers';
import { httpUrl, secret, statefulConfig } from '@rigshop/service-kit/config';
import { connectionConfig } from '@rigshop/service-kit/connections/keys';
import { z } from 'zod';

const courierShape: object = Object.fromEntries(
  COURIER_NAMES.flatMap((courier) =>
    courierVariables(courier).map((name) => [
      name,
      (name === courierUrlVariable(courier) ? httpUrl : z.string()).optional(),
    ]),
  ),
);

export const configSchema = statefulConfig
  .extend({
    ...courierShape,
    ...connectionConfig,
    CATALOG_URL: httpUrl,
    ENCRYPTION_SECRET: secret,
  })
  .superRefine((config, context) => {
    for (const [first, ...others] of Object.values(COURIERS).map(({ keys }) => keys))
      for (const other of others.filter((key) => key in config !== first in config))
        context.addIssue({ code: 'custom', path: [other], message: `goes together with ${first}` });
  });
export type Config = z.infer<typeof configSchema>;
