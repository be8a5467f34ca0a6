import { z } from 'zod';
import { PROVIDER_NAMES } from './payment-providers';
import { route, routesOf } from './route';
import { growing } from './wire';

const checkName = z.enum([
  'demo_values',
  'trader',
  'vat',
  'reverse_charge',
  'bank',
  'sal_pictogram',
  'guarantee_notice',
  'products',
  'product_safety',
  'euro_rate',
  'own_look',
  'paperwork',
  'opening_notice',
  ...PROVIDER_NAMES,
  'test_mail',
  'pdf',
  'anaf',
  'live_mode',
  'mail_server',
  'public_address',
  'passwords',
]);

export const launchCheck = z.object({
  name: growing(checkName),
  state: z.enum(['done', 'advised', 'blocks']),
  cause: z.string().nullable().describe('Which fault, where a check can find several'),
  about: z.array(z.string()).describe('The settings, products, variables or people that it concerns'),
});
export type LaunchCheck = z.infer<typeof launchCheck>;

const keyTrial = z.object({
  provider: growing(z.enum(PROVIDER_NAMES)),
  outcome: z.enum(['accepted', 'refused', 'silent', 'no_keys', 'stand_in']),
  refusal: z.string().nullable().describe("The provider's own code"),
});
export type KeyTrial = z.infer<typeof keyTrial>;

/** Each server knows its own part of the launch checklist, and the back office joins them. */
export const launchRoutes = {
  gateway: routesOf('gateway', ['settings'], {
    checks: route('GET /api/admin/launch-checks/gateway', {
      reply: z.array(launchCheck),
      permission: 'settings.edit',
      summary: "Check the shop's mode, its address and the staff's passwords",
    }),
  }),
  catalog: routesOf('catalog', ['settings'], {
    checks: route('GET /api/admin/launch-checks/catalog', {
      reply: z.array(launchCheck),
      permission: 'settings.edit',
      topics: ['settings', 'products'],
      summary: 'Check the settings and the products against what the law asks',
    }),
  }),
  payments: routesOf('payments', ['settings'], {
    checks: route('GET /api/admin/launch-checks/payments', {
      reply: z.array(launchCheck),
      permission: 'settings.edit',
      summary: 'Check how each payment provider is set up',
    }),
    tryKeys: route('POST /api/admin/launch-checks/payments/key-trials', {
      permission: 'settings.edit',
      summary: 'Ask each provider whether it accepts its keys; no money moves',
      reply: z.array(keyTrial),
    }),
  }),
  documents: routesOf('documents', ['settings'], {
    checks: route('GET /api/admin/launch-checks/documents', {
      reply: z.array(launchCheck),
      permission: 'settings.edit',
      summary: 'Check that mail leaves and that PDFs can be printed',
    }),
    sendTestMail: route('POST /api/admin/launch-checks/documents/test-mails', {
      permission: 'settings.edit',
      summary: "Queue a mail to the shop's own address; the checks then tell how it fared",
    }),
  }),
};
