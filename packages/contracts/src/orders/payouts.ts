import { z } from 'zod';
import { event } from '../event';
import { bani, day } from '../wire';
import { courierName } from './awbs';

const listedPayout = z.object({
  courier: courierName,
  day: day.describe('When the courier says that it transferred the money'),
  parcels: z
    .array(
      z.object({
        number: z.string(),
        amount: bani,
        orderId: z.string().nullable().describe('The one order that had this tracking number, at the time'),
      }),
    )
    .describe('Those that its list for this day did not have before'),
});
export type ListedPayout = z.infer<typeof listedPayout>;

export const payoutEvents = { listed: event('payout.listed', listedPayout) };
