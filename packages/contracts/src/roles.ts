export const ROLES = ['owner', 'clerk', 'technician'] as const;
export type Role = (typeof ROLES)[number];

/** An optional method and a route's pattern after `/api/`. A `*` at the end takes in all below it, and a `!` in front excepts. */
type Rule = string;

const EVERYONE: Rule[] = [
  'admin/session',
  'admin/account*',
  'GET admin/products',
  'GET admin/services',
  'GET admin/serials',
  'admin/service-orders*',
  'service-orders*',
  'orders/:orderId/warranty-claims',
  // What the page of one job or sale shows.
  'GET admin/orders/:orderId*',
  'admin/orders/:orderId/notes',
  'GET admin/payments/:orderId',
  'GET admin/mails/:orderId',
  'GET admin/warranties/:orderId',
  'GET admin/documents/intake-sheets/:orderId',
  'GET invoice/status/:orderId',
  'GET warranty*',
];

/** The owner may call everything, and a route that no rule names is the owner's alone. */
const RULES: Record<Exclude<Role, 'owner'>, Rule[]> = {
  technician: EVERYONE,
  clerk: [
    ...EVERYONE,
    '!admin/service-orders/:orderId/license-key',
    'orders*',
    'payments*',
    'paypal*',
    'withdrawals',
    'webhook*',
    'invoice*',
    'documents*',
    'mails*',
    'admin/orders*',
    'admin/order-steps',
    'admin/order-tasks',
    'admin/returns',
    'admin/payments*',
    'admin/contact-messages*',
    'admin/mails*',
    'admin/failed-mails*',
    'GET admin/invoices',
    'admin/download-*',
    'admin/email-*',
    'admin/generate-warranty*',
    'GET admin/documents/packing-slips/:orderId',
    'GET admin/coupons',
    'GET admin/categories',
    'GET admin/products/:id*',
    'admin/stock-movements',
  ],
};

function covers(rule: Rule, method: string, pattern: string): boolean {
  const [path = '', only = method] = rule.split(' ').toReversed();
  const isNamed = path.endsWith('*')
    ? pattern.startsWith(`/api/${path.slice(0, -1)}`)
    : pattern === `/api/${path}`;
  return isNamed && (only === method || (only === 'GET' && method === 'HEAD'));
}

/** Decided by the route's pattern and never by the address that was sent, so no spelling of it gets round a rule. */
export function mayCall(role: Role, method: string, pattern: string): boolean {
  if (role === 'owner') return true;
  const matching = RULES[role].filter((rule) => covers(rule.replace('!', ''), method, pattern));
  return matching.length > 0 && !matching.some((rule) => rule.startsWith('!'));
}
