import { COURIER_NAMES, COURIERS, courierUrlVariable, courierVariables } from '@rigshop/contracts/couriers';
import { httpUrl, secret, statefulConfig } from '@rigshop/service-kit/config';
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
    CATALOG_URL: httpUrl,
    ENCRYPTION_SECRET: secret,
    /** In demo mode, where the couriers that have no keys are stood in for. */
    DEMO_COURIERS_URL: httpUrl.optional(),
    STAND_IN_SECRET: z.string().optional(),
  })
  .superRefine((config, context) => {
    for (const [first, ...others] of Object.values(COURIERS).map(({ keys }) => keys))
      for (const other of others.filter((key) => key in config !== first in config))
        context.addIssue({ code: 'custom', path: [other], message: `goes together with ${first}` });
  });
export type Config = z.infer<typeof configSchema>;
