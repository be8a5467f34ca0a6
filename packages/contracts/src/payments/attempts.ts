import { z } from 'zod';
import { onlineMethod } from '../orders/states';
import { PROVIDER_NAMES, PROVIDERS, type ProviderName } from '../payment-providers';
import { route, routesOf, type Declared } from '../route';
import { numeric, ron } from '../wire';

export const charge = z.object({ amount: z.number(), currency: z.enum(['RON', 'EUR']) });
export type Charge = z.infer<typeof charge>;

export const attemptState = z.enum(['creating', 'open', 'capturing', 'pending', 'paid', 'failed', 'closed']);
export type AttemptState = z.infer<typeof attemptState>;

export const paymentStatus = z.object({
  orderId: z.string(),
  state: z
    .enum(['unpaid', 'open', 'declined', 'checking', 'pending', 'paid'])
    .describe(
      '`open`: the buyer has a link. `checking`: the outcome is not known yet, and `pending`: the provider is reviewing it; both block another payment',
    ),
  method: onlineMethod.nullable().describe('Of the latest online payment'),
  amountDue: ron,
  charges: z.partialRecord(onlineMethod, charge).describe('What each available provider would charge'),
});
export type PaymentStatus = z.infer<typeof paymentStatus>;

export const startedPayment = z.object({
  id: z.string().describe("The provider's id for it"),
  orderId: z.string(),
  url: z.string().describe("The provider's page, where the buyer pays"),
  charge,
});
export type StartedPayment = z.infer<typeof startedPayment>;

const availableMethods = z.object({
  online: z.array(onlineMethod).describe("The methods that a provider's own page takes"),
  maxInstalments: z.int().describe('That `netopia` offers. Zero when it offers none'),
  demo: z.boolean().describe('The shop runs in demo mode'),
});
export type AvailableMethods = z.infer<typeof availableMethods>;

export const attemptRoutes = routesOf('payments', ['payments'], {
  methods: route('GET /api/payment-methods', {
    access: 'public',
    summary: 'Which online methods the shop has keys for',
    reply: availableMethods,
  }),
  status: route('GET /api/payments/:orderId', {
    access: 'reader',
    permission: 'payments.manage',
    summary: "How an order's online payment stands",
    reply: paymentStatus,
  }),
  start: route('POST /api/payments/:orderId/attempts', {
    access: 'order',
    permission: 'payments.manage',
    rate: 'order',
    summary: 'Start an online payment of what is due, which closes the one before it',
    body: z.object({
      method: onlineMethod,
      expectedCharge: numeric(z.number().min(0).max(1e12))
        .optional()
        .describe("What the buyer saw, in the provider's currency; any other sum refuses the payment"),
    }),
    status: 201,
    reply: startedPayment,
  }),
  complete: route('GET /api/orders/:orderId/complete', {
    access: 'public',
    summary: 'Where a provider sends the buyer back. The shop asks the provider, and shows the order',
    query: z.object({ attempt: z.string().max(100).optional(), token: z.string().max(100).optional() }),
    status: 303,
  }),
  startPayPal: route('POST /api/paypal/order', {
    access: 'visitor',
    permission: 'payments.manage',
    rate: 'order',
    summary: "Start a PayPal payment of `orderId`, or of the visitor's latest unpaid order",
    body: z
      .object({ orderId: z.union([z.string().max(40), z.int().transform(String)]).nullish() })
      .default({}),
    status: 201,
    reply: startedPayment,
  }),
  capturePayPal: route('POST /api/paypal/order/:id/capture', {
    access: 'visitor',
    permission: 'payments.manage',
    rate: 'order',
    summary: "Capture a PayPal order that its buyer has approved. It needs the order's cookie",
    params: z.object({ id: z.string().max(100) }),
    reply: paymentStatus,
  }),
  setUpPayPal: route('GET /api/paypal/setup', {
    access: 'public',
    summary: "A short-lived token for PayPal's browser SDK",
    reply: z.object({ clientToken: z.string() }),
  }),
});

function webhookOf(
  provider: ProviderName,
): Declared & { method: 'POST'; path: `/api/${ProviderName}/webhook`; access: 'public' } {
  const { name, webhookReply } = PROVIDERS[provider];
  return route(`POST /api/${provider}/webhook`, {
    access: 'public',
    summary: `${name}'s signed webhook`,
    ...(webhookReply && { produces: 'application/json' }),
  });
}

const providerWebhooks = Object.fromEntries(PROVIDER_NAMES.map((name) => [name, webhookOf(name)]));

/** Their bodies are read as bytes, because that is what the signature covers. */
export const webhookRoutes = routesOf('payments', ['payments'], {
  ...(providerWebhooks as Record<ProviderName, ReturnType<typeof webhookOf>>),
  paypalAtOrder: route('POST /api/orders/:orderId/ipn', {
    access: 'public',
    rate: 'order',
    summary: 'The same as /api/paypal/webhook',
  }),
});
