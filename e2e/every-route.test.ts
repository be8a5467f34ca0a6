import { ROUTES, type Reply } from '@rigshop/infra/testing/documented-routes';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor, OWNER } from '@rigshop/infra/testing/shop-client';
import { addDemoPurchases } from '@rigshop/infra/testing/supplier-invoices';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import type { Visitor } from '@rigshop/infra/testing/visitor';
import { addWorkingDays, dayOf, instantOf } from '@rigshop/romania/calendar';
import { ok } from 'node:assert';
import sharp from 'sharp';

// Each reply to a visitor is also checked against the route's schema in docs/api.

type Route = (typeof ROUTES)[number];
const ROLES = ['stranger', 'reader', 'buyer', 'accountant', 'technician', 'clerk', 'owner'] as const;
type Role = (typeof ROLES)[number];

const today = dayOf(new Date());
const bookedDay = addWorkingDays(today, 3);
const customer = { fullName: 'Test Buyer', email: 'buyer@test.example', phone: '0700000000' };

/** Amounts that no price, port or id can be mistaken for. The sale's margin joins them once it is known. */
const SECRETS: Record<string, number> = { cost: 713.57, offer: 687.43, order: 694.21, credit: 671.29 };
const secretsShownTo = Object.fromEntries(ROLES.map((role) => [role, new Set<string>()]));

let shop: TestShop;
let visitors: Record<Role, Visitor>;
/** What stands for each placeholder, in the paths that match. The first that names it wins. */
let samples: [RegExp, Record<string, string | number>][];

const post = async (path: string, body: object = {}) =>
  (await shop.staff.post(`/api/admin/${path}`).send(body)).body;
const read = async (path: string) => (await shop.staff.get(`/api/${path}`).expect(200)).body;

/** In lei with either separator, or in bani. */
async function secretsIn({ type, body, text }: Reply) {
  const shown = type === 'application/pdf' ? await pdfText(body) : (text ?? '');
  return Object.keys(SECRETS).filter((name) =>
    new RegExp(`\\b${SECRETS[name].toFixed(2).replace('.', name === 'margin' ? '[.,]' : '[.,]?')}\\b`).test(
      shown,
    ),
  );
}

async function signedIn(credentials: object) {
  const visitor = shop.guest();
  await visitor.post('/api/admin/session').send(credentials).expect(200);
  return visitor;
}

/** A sale that was paid and shipped, a repair that was collected and one that is booked, so that every read has something to show. */
beforeAll(async () => {
  shop = await openTestShop(undefined, {}, { couriers: true, anaf: true });
  addDemoPurchases(shop.anaf);
  const picture = await sharp({ create: { width: 200, height: 200, channels: 3, background: 'grey' } })
    .png()
    .toBuffer();
  const upload = async (path: string) =>
    (await shop.staff.post(`/api/admin/${path}`).type('image/png').send(picture)).body;
  const product = await shop.addProduct({ stock: 0 });
  const supplier = await post('suppliers', { name: 'Furnizor SRL' });
  await post(`suppliers/${supplier.id}/offers`, { productId: product, cost: SECRETS.offer });
  await post('goods-receipts', {
    supplierId: supplier.id,
    lines: [{ productId: product, quantity: 100, unitCost: SECRETS.cost }],
  });
  const { imageUrl } = await upload(`products/${product}/images`);

  const sale = await shop.buy(product, { company: { name: 'Test SRL', cui: '12345674' } });
  const payment = await shop.startPayment(sale, 'paypal');
  await shop.pay(sale);
  await shop.staff.patch(`/api/admin/orders/${sale.id}`).send({ serials: [{ line: 0, serials: ['SN-1'] }] });
  const parcel = await post(`orders/${sale.id}/shipments`, { courier: 'sameday' });
  REQUIRED_QUERIES['/api/admin/labels'] = `?orders=${sale.id}`;

  const book = async (fields: object) =>
    (
      await sale.buyer
        .post('/api/service-orders')
        .send({ ...customer, ...fields })
        .expect(201)
    ).body.id;
  const booked = await book({ serviceId: 4, slot: instantOf(bookedDay, '12:00') });
  const address = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };
  const collection = await post(`orders/${booked}/return-awbs`, { courier: 'sameday', address });
  const job = await book({ serviceId: 1 });
  await post(`service-orders/${job}/intake`, { device: 'PC' });
  const { photos } = await upload(`service-orders/${job}/photos`);
  await post(`service-orders/${job}/quotes`, { labour: [{ name: 'Montaj', price: 80 }] });
  await sale.buyer.post(`/api/service-orders/${job}/approve`).send({ quoteNumber: 1 }).expect(200);
  await post(`service-orders/${job}/steps`, { state: 'ready' });
  await shop.pay({ id: job, total: 80 });
  await post(`service-orders/${job}/steps`, { state: 'collected' });

  const vendor = await post('suppliers', { name: 'Furnizor de Test' });
  const purchase = await post('purchase-orders', {
    supplierId: vendor.id,
    lines: [{ productId: product, quantity: 1, cost: SECRETS.order }],
  });
  const receipt = await post('goods-receipts', {
    supplierId: supplier.id,
    lines: [{ productId: product, quantity: 1, unitCost: 10 }],
  });
  const stocktake = await post('stocktakes');
  await post(`stocktakes/${stocktake.id}/counts`, { productId: product, counted: 98 });
  await post(`stocktakes/${stocktake.id}/finish`);

  const claim = await post('supplier-claims', { productId: product, fault: 'Nu pornește' });
  await post(`supplier-claims/${claim.id}/steps`, { state: 'sent', supplierId: vendor.id });
  await post(`supplier-claims/${claim.id}/steps`, { state: 'credited' });
  await shop.staff
    .put(`/api/admin/supplier-claims/${claim.id}/credit`)
    .send({ amount: SECRETS.credit })
    .expect(200);
  for (const path of ['units', 'units/count'])
    REQUIRED_QUERIES[`/api/admin/${path}`] = `?productId=${product}`;

  const salesQuote = await post('sales-quotes', {
    ...customer,
    company: { name: 'Test SRL', cui: '12345674' },
    billingAddress: address,
    items: [{ productId: product }],
  });
  await shop.staff.put('/api/admin/cash-book/opening').send({ opening: 100 }).expect(200);
  await post('cash-entries', {
    direction: 'out',
    amount: 20,
    document: 'BF 1',
    explanation: 'Bandă adezivă',
  });
  await post(`cash-days/${today}/closing`, { zCash: 0, zCard: 0, counted: 80 });

  await post('coupons', { code: 'TEN', kind: 'percent', value: 10 });
  await shop
    .guest()
    .post('/api/contact-messages')
    .send({ ...customer, name: 'Test', subject: 'x', message: 'x', consent: true })
    .expect(201);
  await shop.staff
    .post('/api/admin/statements')
    .type('text/csv')
    .send(`Data tranzactie,Descriere,Debit,Credit\n${today},Fara comanda,,12.00`)
    .expect(201);

  const [invoice, mail] = await eventually(async () => {
    for (const id of [sale.id, job]) await read(`warranty/download/${id}`);
    const mails = await shop.mailsAbout(sale.id);
    const invoiced = mails.find(({ attachments }) => attachments.includes(`Invoice-${sale.id}.pdf`));
    ok(invoiced);
    ok((await read(`admin/invoices/${sale.id}/filings`))[0].hasSealedZip);
    SECRETS.margin = (await read(`admin/margins/${sale.id}`)).margin;
    ok(SECRETS.margin);
    return [(await read(`invoice/status/${sale.id}`)).documents[0], invoiced];
  });
  const withAttachment = await eventually(async () => {
    const [found] = await read('admin/received/invoices?search=tomahawk');
    ok(found);
    await read(`admin/incoming-invoices/${found.id}`);
    return found;
  });
  samples = [
    [/sales-quote/, { id: salesQuote.id, pdfKey: salesQuote.pdfKey }],
    [/supplier-claims\//, { id: claim.id }],
    [/purchase-|awaited-deliveries/, { id: purchase.id }],
    [/goods-receipts/, { id: receipt.id }],
    [/received|incoming-invoices/, { id: withAttachment.id, position: 1 }],
    [/suppliers\//, { id: supplier.id }],
    [/provider-balances/, { provider: 'paypal' }],
    [/stocktakes/, { id: stocktake.id, productId: product }],
    [/cash-days/, { day: today }],
    [/connections/, { service: 'documents', name: 'smtp' }],
    [/calendar|return-labels/, { orderId: booked, id: collection.id }],
    [/shipments|couriers/, { id: parcel.id, courier: 'fan' }],
    [/service|intake/, { orderId: job, id: 1, photoId: photos[0].id }],
    [/documents/, { id: invoice.id }],
    [/inbox/, { id: mail.id, name: `Invoice-${sale.id}.pdf` }],
    [/demo-providers|paypal/, { id: payment, name: 'paypal' }],
    [/price-rules/, { id: (await read('admin/price-rules'))[0].id }],
    [/images/, { name: imageUrl.split('/').at(-1) }],
    [/./, { orderId: sale.id, id: product, service: 'orders', code: 'TEN', month: today.slice(0, 7) }],
  ];

  await sale.buyer
    .post('/api/orders')
    .send(orderFor([[product, 1]]))
    .expect(201);
  const reader = shop.guest();
  for (const orderNumber of [sale.id, job, booked])
    await reader.post('/api/warranty/lookup').send({ orderNumber, email: customer.email });
  visitors = {
    stranger: shop.guest(),
    reader,
    buyer: sale.buyer,
    accountant: await signedIn((await shop.hire('accountant')).credentials),
    technician: await signedIn((await shop.hire('technician')).credentials),
    clerk: await signedIn((await shop.hire('clerk')).credentials),
    owner: await signedIn(OWNER),
  };
});
afterAll(() => shop.close());

const REQUIRED_QUERIES: Record<string, string> = {
  '/api/generate-qr': '?url=x',
  '/api/builds/choices': '?slot=cpu',
  '/api/builds/suggestion': '?budget=8000',
  '/api/service-slots': `?serviceId=4&date=${bookedDay}`,
  '/api/towns': '?county=CJ',
  '/api/admin/serials': '?serial=SN-1',
  '/api/admin/units/lookup': '?serial=SN-1',
  '/api/admin/scanned-codes': '?code=SN-1',
  '/api/admin/till-scans': '?code=SN-1',
  '/api/admin/fiscal-receipts': '?search=1',
  '/api/admin/sales': `?from=${today}&to=${today}`,
  '/api/admin/margins': `?from=${today}&to=${today}`,
  '/api/admin/margin-totals': `?from=${today}&to=${today}`,
  '/api/admin/margin-exports': `?from=${today}&to=${today}`,
};

function addressOf({ method, path }: Route) {
  const valueOf = (name: string) =>
    samples.find(([where, values]) => where.test(path) && name in values)?.[1][name] ?? crypto.randomUUID();
  const query = method === 'get' ? (REQUIRED_QUERIES[path] ?? '') : '';
  return path.replace(/\{(\w+)\}/g, (_match, name: string) => String(valueOf(name))) + query;
}

/** Of a buyer's own routes, those that a technician may use for them. */
const FOR_TECHNICIANS = /service-orders|invoice\/status|warranty/;

const ISSUED_PDF = '/api/documents/{orderId}/{id}';

const NO_ORDER = '404 Order not found';

function refusalFor(role: Role, { access, roles, path }: Route) {
  const isStaff = ['accountant', 'technician', 'clerk', 'owner'].includes(role);
  if (access === 'staff') {
    if (!isStaff) return '401 sign_in_required';
    return roles?.some((each) => each === role) ? null : '403 role_required';
  }
  // These name no order. The first takes the caller's latest, and the second finds it from the payment.
  if (path === '/api/paypal/order') return role === 'buyer' ? null : NO_ORDER;
  if (path.endsWith('/capture')) return ['buyer', 'clerk', 'owner'].includes(role) ? null : NO_ORDER;
  if (access !== 'order' && access !== 'reader') return null;
  if (role === 'accountant') return path === ISSUED_PDF ? null : NO_ORDER;
  if (role === 'stranger' || (role === 'technician' && !FOR_TECHNICIANS.test(path))) return NO_ORDER;
  return role === 'reader' && access === 'order' ? '403 link_required' : null;
}

function refusalIn({ status, body }) {
  if (['sign_in_required', 'role_required', 'link_required'].includes(body.code))
    return `${status} ${body.code}`;
  return ['Order not found', 'Route not found'].includes(body.message) ? `${status} ${body.message}` : null;
}

test('no page, mail to a buyer or answer of the assistant tells what the goods cost', async () => {
  const { orderId, id } = samples.at(-1)[1];
  const { slug } = await read(`products/${id}`);
  const replies = [
    await visitors.stranger.get(`/products/${slug}`),
    await visitors.stranger.get('/products?search=Test+PC'),
    await visitors.stranger
      .post('/api/chatbot')
      .send({ message: 'Test PC: cost, supplier price and margin?' }),
    { type: 'text/plain', text: JSON.stringify(await shop.mailsAbout(orderId)) },
  ];
  for (const reply of replies) {
    expect(reply.text).toContain('Test PC');
    expect(await secretsIn(reply)).toEqual([]);
  }
});

/** Reads come first, while the samples are as they were made. Signing out comes last. */
function turnOf({ method, path }: Route) {
  if (method === 'delete') return path === '/api/admin/session' ? 3 : 2;
  return method === 'get' ? 0 : 1;
}

test.each(ROUTES.toSorted((a, b) => turnOf(a) - turnOf(b)))(
  '$method $path answers those whom it names, and refuses the rest',
  async (route) => {
    for (const role of ROLES) {
      const reply = await visitors[role][route.method](addressOf(route));
      const refusal = refusalFor(role, route);
      expect([role, refusalIn(reply)]).toEqual([role, refusal]);
      const limit = route.method === 'get' && !refusal ? 400 : 500;
      expect(reply.status < limit ? 'answered' : [role, reply.status, reply.body]).toBe('answered');
      for (const name of await secretsIn(reply)) secretsShownTo[role].add(`${name} ${route.path}`);
    }
  },
);

test('those replies showed costs, offers and margins to the owner, and none to a shopper, a clerk or a technician', () => {
  const { owner, accountant: _, ...others } = secretsShownTo;
  expect(new Set([...owner].map((each) => each.split(' ')[0]))).toEqual(new Set(Object.keys(SECRETS)));
  expect(Object.entries(others).filter(([, shown]) => shown.size > 0)).toEqual([]);
});

test('every route under /api/admin needs staff, except signing in', () => {
  const open = ROUTES.filter(({ path, access }) => path.startsWith('/api/admin') && access !== 'staff');
  expect(open).toMatchObject([{ method: 'post', path: '/api/admin/session' }]);
});

test('an escaped letter in a path does not get round the sign-in', async () => {
  await shop.guest().put('/api/%61dmin/demo-providers/paypal/faults').send({}).expect(401);
});

test.each([
  [
    'clerk',
    /staff|audit|privacy|settings|launch-checks|connections|\/sales(?!-quote)|ledger|statements|bank-credits|export|license-key/,
  ],
  [
    'technician',
    /staff|audit|privacy|settings|sales|ledger|bank|refunds|corrections|download|contact|orders$(?<!service-orders)/,
  ],
] as const)("no route of the owner's names a %s", (role, neverTheirs) => {
  const theirs = ROUTES.filter(({ roles }) => roles?.includes(role));
  expect(theirs.filter(({ path }) => neverTheirs.test(path))).toEqual([]);
  expect(
    theirs.filter(({ method, path }) => method !== 'get' && /products|coupons|services/.test(path)),
  ).toEqual([]);
});

test('an accountant changes only their own account, and reads only the books', () => {
  const theirs = ROUTES.filter(
    ({ roles, path }) =>
      roles?.includes('accountant') && !/^\/api\/admin\/(account|session)(\/|$)/.test(path),
  );
  expect(theirs.filter(({ method }) => method !== 'get')).toEqual([]);
  const books =
    /admin\/(accounting|cash-book|cash-days|documents|filing|goods-receipts|invoices|ledger|received|stock-value|stocktakes)/;
  expect(theirs.map(({ path }) => path).filter((path) => !books.test(path))).toEqual([]);
  // These make a document when they are asked for one.
  expect(theirs.filter(({ path }) => /download-|packing|warranty|intake/.test(path))).toEqual([]);
});
