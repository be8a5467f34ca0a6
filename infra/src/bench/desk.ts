import type { AdminOrder } from '@rigshop/contracts/orders';
import { addDays, addMonths, dayOf } from '@rigshop/romania/calendar';
import { say } from '../say';
import { withBenchShop, type BenchShop } from './bench-shop';
import { multiply, ORDERS, YEARS } from './desk-data';
import { placeModels } from './desk-models';
import { fillCashBook, timeCounterSale } from './desk-till';
import type { Call } from './owner-calls';
import { timeCalls, timed, type Timed } from './time-calls';

const TARGET_MS = 100;

/** A busy day's statement: most credits name their order, and the others only their payer. */
async function uploadStatement(call: Call, today: string): Promise<void> {
  const unpaid = await call<AdminOrder[]>('/api/admin/orders?status=pending&limit=100');
  const rows = unpaid.map(
    ({ id, fullName, amountDue }, at) => `${today},${fullName} ${at % 4 > 0 ? id : ''},,${amountDue}`,
  );
  await call('/api/admin/statements', ['Data tranzactie,Descriere,Debit,Credit', ...rows].join('\n'));
}

/** Under /api/admin, with the page sizes that the back office asks for. */
function callsFor(
  { id, fullName, email, contactPhone, trackingNumber }: AdminOrder,
  today: string,
): Record<string, string> {
  const list = (noun: string, query = ''): string => `${noun}?limit=25&${query}`;
  const search = (words: string): string => list('orders', `kind=any&search=${encodeURIComponent(words)}`);
  const since = (first: string): string => `from=${first}&to=${today}`;
  return {
    'Today: tasks': 'order-tasks',
    'Today: bank credits': 'bank-credits/waiting',
    'Today: failed mails': 'failed-mails?limit=1',
    'Charts, 30 days': `sales?${since(addDays(today, -29))}`,
    'Charts, 12 months': `sales?${since(addMonths(today, -12))}`,
    [`Charts, all ${YEARS} years`]: `sales?${since(addMonths(today, -12 * YEARS))}`,
    Orders: list('orders'),
    'Orders, page 3,000': list('orders', 'offset=74975'),
    'Orders to ship': list('orders', 'kind=any&task=ship'),
    'Orders with a flag': list('orders', 'kind=any&flag=any'),
    'Orders by status': list('orders', 'status=cancelled'),
    'Orders by a status that none has': list('orders', 'status=failed'),
    'Orders by method and days': list('orders', `paymentMethod=banktransfer&${since(addMonths(today, -6))}`),
    'Search by number': search(`#${id}`),
    'Search by name': search(fullName),
    'Search by e-mail': search(email),
    'Search by phone': search(`+4${contactPhone}`),
    'Search by tracking number': search(trackingNumber ?? ''),
    'Search by part of a serial': search('SN-4C'),
    'Search that finds nothing': search('zzz'),
    'Search that finds every order': search('bench'),
    'An order': `orders/${id}`,
    'Its history': `orders/${id}/history`,
    'Its account': `payments/${id}`,
    'Its mails': `mails/${id}`,
    "Its customer's other orders": `orders/${id}/related?limit=5`,
    Jobs: list('service-orders'),
    'Open jobs, for the board': 'service-orders?status=open&limit=200',
    'Jobs by name': list('service-orders', 'search=popescu'),
    'A serial number': 'serials?serial=SN-c4ca4238a0b9',
    Returns: list('returns'),
    'Open returns': list('returns', 'state=open'),
    'Waiting credits, with proposals': list('bank-credits'),
    'Certain credits': 'bank-credits/certain',
    'Credits by payer': list('bank-credits', 'state=all&search=popescu'),
    'Today: cash book': 'cash-book',
    "The cash book's day": `cash-days/${today}`,
    'Its entries': list(`cash-days/${today}/entries`),
    'Closed days': list('cash-days'),
    'Closed days, page 40': list('cash-days', 'offset=975'),
    Invoices: list('invoices'),
    'Invoices to file': list('invoices', 'state=unfiled'),
    'Filed invoices': list('invoices', 'state=filed'),
    'Messages by words': list('contact-messages', 'search=popescu+stoc'),
    Coupons: list('coupons'),
    'Audit log': list('audit'),
  };
}

/** `reseller` is an order of a company that has a thousand, all unpaid. No provider's payout is marked. */
function customerCalls(
  { id, fullName, email, contactPhone }: AdminOrder,
  reseller: string,
): Record<string, Timed> {
  const list = (body: object): Timed => ['customers/search', { limit: 25, ...body }];
  return {
    Customers: list({}),
    'Customers, page 2,000': list({ offset: 49_975 }),
    'Customers who owe': list({ only: 'owing' }),
    'Customers with terms': list({ only: 'terms' }),
    'Customers by name': list({ search: fullName }),
    'Customers by e-mail': list({ search: email }),
    'Customers by one letter': list({ search: 'a' }),
    'A customer for a form, by phone': ['customers/lookup', { limit: 8, search: `+4${contactPhone}` }],
    'A customer': `customers/${id}`,
    'A reseller': `customers/${reseller}`,
    'Its orders': `customers/${reseller}/history?limit=10`,
    'Its machines': `customers/${reseller}/machines?limit=10`,
    'Its credit': `orders/${reseller}/terms`,
    'Who owes me': 'debtors?limit=25',
    'Who owes me: totals': 'debt-totals',
    "Who owes me: a row's orders": `debtors/${reseller}/debts?limit=10`,
    'Who owes me: providers': 'provider-balances',
    "Who owes me: a provider's payments": 'provider-balances/netopia/entries?limit=10',
  };
}

async function measure(call: Call): Promise<void> {
  const today = dayOf(new Date());
  const [order] = await call<AdminOrder[]>(`/api/admin/orders?status=delivered&limit=1&offset=${ORDERS / 2}`);
  if (!order) throw new Error('The orders were not copied');
  const { rows } = await call<{ rows: { id: string }[] }>('/api/admin/customers/search', { only: 'terms' });
  await timeCalls(call, { ...callsFor(order, today), ...customerCalls(order, rows[0]?.id ?? '') }, TARGET_MS);
  await timeCounterSale(call);
  const exported = await timed(() => call(`/api/admin/order-exports?kind=any&from=${addMonths(today, -12)}`));
  say(`The CSV of the last 12 months' orders: ${(exported / 1000).toFixed(1)} s`);
}

async function fill({ call, cluster }: BenchShop): Promise<void> {
  say(`Making ${ORDERS} orders over ${YEARS} years`);
  const took = await timed(async () => multiply(cluster, await placeModels(call)));
  await uploadStatement(call, dayOf(new Date()));
  await fillCashBook(cluster);
  say(`That took ${Math.round(took / 1000)} s`);
}

/** It needs about 1.5 GB of disk. */
export function benchDesk(): Promise<void> {
  return withBenchShop(async (shop) => {
    await fill(shop);
    await measure(shop.call);
  });
}
