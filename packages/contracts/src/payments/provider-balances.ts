import { z } from 'zod';
import { agedAmounts } from '../orders/debts';
import { PROVIDER_NAMES } from '../payment-providers';
import { route, routesOf } from '../route';
import { day, growing, nearDay, paging, ron } from '../wire';

const provider = growing(z.enum(PROVIDER_NAMES));

const providerBalance = agedAmounts.extend({
  provider,
  paidThrough: day.nullable().describe('The last day whose money the owner has seen paid out'),
});
export type ProviderBalance = z.infer<typeof providerBalance>;

const providerEntry = z.object({
  orderId: z.string(),
  day,
  amount: ron.describe('Negative for a refund. Before fees'),
});
export type ProviderEntry = z.infer<typeof providerEntry>;

const ofProvider = { permission: 'bank.manage', params: z.object({ provider }) } as const;

export const providerBalanceRoutes = routesOf('payments', ['payments'], {
  list: route('GET /api/admin/provider-balances', {
    permission: 'bank.manage',
    summary: 'What each provider has taken since its last known payout, less refunds and known fees, by age',
    query: paging,
    reply: z.array(providerBalance),
  }),
  entries: route('GET /api/admin/provider-balances/:provider/entries', {
    ...ofProvider,
    summary: 'The payments and refunds behind that, oldest first',
    query: paging,
    reply: z.array(providerEntry),
  }),
  markPaid: route('PUT /api/admin/provider-balances/:provider', {
    ...ofProvider,
    summary: 'Say up to which day a provider has paid out. It moves no money, and can be set back',
    body: z.object({ paidThrough: nearDay }),
  }),
});
