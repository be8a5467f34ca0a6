// Made the files beside it. It runs in a checkout of the release, as e2e/record.test.ts, with pg_dump on the PATH.
import { eventually } from '@rigshop/infra/testing/eventually';
import { rigshop, runCommand } from '@rigshop/infra/testing/launch';
import { orderFor, type Purchase } from '@rigshop/infra/testing/shop-client';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { dayOf } from '@rigshop/romania/calendar';
import { orderLinkSeal } from '@rigshop/service-kit/identity';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { TOTP } from 'otpauth';
import sharp from 'sharp';

const OUT = path.join(__dirname, 'recorded');
const DATABASES = ['catalog', 'orders', 'payments', 'documents', 'chat', 'gateway'];
const SERVICES = ['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents', 'svc-chat'] as const;
const IBAN = 'RO49AAAA1B31007593840000';
const home = { address: 'Strada Testelor 1', city: 'Cluj-Napoca', county: 'Cluj' };
const company = { name: 'Firma de Test SRL', cui: 'RO18547290', registerNumber: 'J12/345/2020' };
const pickup = { deliveryMethod: 'pickup', paymentMethod: 'cash', billingAddress: home };

let shop: TestShop;
const orders: Record<string, string> = {};
const jobs: Record<string, string> = {};
const pending: Record<string, string> = {};
const products: Record<string, number> = {};
const kept: Record<string, unknown> = {};

async function call(method: 'post' | 'patch', url: string, body: object = {}, visitor = shop.staff) {
  const reply = await visitor[method](url).send(body);
  if (!reply.ok) throw new Error(`${url}: ${reply.text}`);
  return reply.body;
}
const post = call.bind(null, 'post');
const patch = call.bind(null, 'patch');
const get = async (url: string) => (await shop.staff.get(url).expect(200)).body;
const inDays = (days: number) => dayOf(new Date(Date.now() + days * 86_400_000));
const picture = (background: string) =>
  sharp({ create: { width: 64, height: 48, channels: 3, background } })
    .png()
    .toBuffer();
const upload = async (url: string, type: string, file: Buffer | string) =>
  (await shop.staff.post(url).type(type).send(file).expect(201)).body;
const emailOf = (name: string) => `${name.toLowerCase()}@test.example`;

async function buy(name: string, orderData: object = {}, extra: object = {}, into = orders) {
  const buyer = shop.guest();
  const lines: [number, number][] =
    into === pending
      ? [[products.untracked, 1]]
      : [
          [products.pc, 1],
          [products.drive, 2],
        ];
  const sent = { ...orderFor(lines, { email: emailOf(name), ...orderData }), ...extra };
  const { order } = await post('/api/orders', sent, buyer);
  into[name] = order.id;
  return { id: order.id, total: order.total, buyer, email: emailOf(name) };
}
async function receive({ id, total }: Omit<Purchase, 'buyer'>, payment: object = {}, state = 'paid') {
  const row = { method: 'banktransfer', amount: total, reference: `OP ${id}`, ...payment };
  await post(`/api/admin/orders/${id}/payments`, row);
  await shop.becomes(id, { paymentState: state });
}
async function paid(name: string, orderData: object = {}, extra: object = {}) {
  const order = await buy(name, orderData, extra);
  await receive(order);
  return order;
}
async function paidOnline(name: string, method: string) {
  const order = await buy(name, { paymentMethod: method });
  await order.buyer.get(shop.providers.choose(await shop.startPayment(order, method), 'approve'));
  await shop.becomes(order.id, { paymentState: 'paid' });
  return order;
}
async function step({ id }: { id: string }, ...states: string[]) {
  for (const state of states) {
    const parcel = state === 'shipped' ? { courier: 'Curier de Test', trackingNumber: `AWB${id}` } : {};
    await post(`/api/admin/orders/${id}/fulfilment`, { state, ...parcel });
  }
}
const serials = ({ id }: { id: string }, pc: string, drives: string[] = []) =>
  patch(`/api/admin/orders/${id}`, {
    serials: [
      { line: 0, serials: [pc] },
      { line: 1, serials: drives },
    ],
  });
async function withdraw({ id, email, buyer }: Purchase & { email: string }, more: object = {}) {
  await post('/api/withdrawals', { orderNumber: id, email, fullName: 'Cumpărător de Test', ...more }, buyer);
  const returns = await get('/api/admin/returns?limit=200');
  return returns.find((each: { orderId: string }) => each.orderId === id).id;
}
const refund = ({ id }: { id: string }, body: object) => post(`/api/admin/payments/${id}/refunds`, body);
const oneDrive = { lines: [{ line: 1, quantity: 1 }] };
const work = (id: string, what: string, body: object = {}) =>
  post(`/api/admin/service-orders/${id}/${what}`, body);
async function workSteps(id: string, ...states: string[]) {
  for (const state of states) await work(id, 'steps', { state });
}

async function setUp() {
  const image = async (colour: string, as = 'picture') =>
    (await upload(`/api/admin/settings/images?as=${as}`, 'image/png', await picture(colour))).url;
  const { texts } = await get('/api/admin/settings');
  const term = { remindAfterHours: 700, expireAfterHours: 1400 };
  await patch('/api/admin/settings', {
    shop: {
      name: 'Atelierul de Test',
      logoUrl: await image('green'),
      documentLogoUrl: await image('navy'),
      email: 'magazin@test.example',
      phone: '0700 000 999',
      address: 'Strada Atelierului 3, Iași',
      notOperationalNotice: false,
    },
    hours: { weekdays: { opens: '09:00', closes: '18:00' }, saturday: null, sunday: null },
    workshop: { benches: 3, slotMinutes: 30, bookAheadDays: 400, closedDays: [inDays(200)] },
    company: {
      name: 'Atelierul de Test SRL',
      cui: 'RO14399840',
      registerNumber: 'J22/1/2024',
      shareCapital: 1000,
      address: 'Strada Atelierului 3',
      city: 'Iași',
      county: 'Iași',
    },
    bank: { name: 'Banca de Test', holder: 'Atelierul de Test SRL', iban: IBAN, swift: 'AAAARO22' },
    invoicing: {
      series: 'ATL',
      firstNumber: 500,
      vatOnCollection: true,
      note: 'Prețurile includ timbrul verde.',
      filingWorkingDays: 4,
      reverseChargeFrom: 20_000,
    },
    delivery: {
      fee: 25,
      freeAbove: 9000,
      expressFee: 40,
      daysElsewhere: { from: 2, to: 6 },
      couriers: [{ name: 'Curier de Test', trackingUrl: 'https://courier.example/?awb={awb}' }],
    },
    policies: {
      returnDays: 21,
      pcWarrantyMonths: 36,
      repairWarrantyDays: 90,
      remedyDays: 14,
      repairExtensionMonths: 12,
      serviceLifeYears: 7,
    },
    about: { founder: 'Fondator de Test', foundedYear: 2024, photos: [await image('orange')] },
    texts: Object.fromEntries(Object.keys(texts).map((key) => [key, { ro: `Text ${key} ș`, en: key }])),
    legal: { salPictogramUrl: await image('blue', 'artwork'), textsReviewed: true, storeReady: true },
    apps: { shopApkUrl: 'https://apps.example/shop.apk' },
    payments: { eurPerRon: 0.19, revolutHandle: 'atelier.test', maxUnpaidUnits: 45, cashCeilingPerson: 9000 },
    expiry: { banktransfer: term, cash: term, paypal: term, revolutpay: term, googlepay: term },
  });

  const { slug: category } = await post('/api/admin/categories', {
    name: { ro: 'Stocare proprie', en: 'Own storage' },
  });
  const add = async (name: string, fields: object) => (products[name] = await shop.addProduct(fields));
  await add('pc', { name: { ro: 'PC Țintă', en: 'Target PC' }, sku: 'PC-1', price: 2999.99, stock: 200 });
  await add('drive', {
    name: 'SSD 1 TB',
    sku: '00457',
    price: 333.33,
    stock: 400,
    warrantyMonths: 60,
    category,
  });
  await add('untracked', { name: 'Cablu', price: 19.9, stock: null });
  await add('reduced', { name: 'Monitor redus', price: 1200, stock: 4 });
  await add('draft', { name: 'Ciornă', price: 10, published: false });
  await add('archived', { name: 'Retras', price: 10 });
  await patch(`/api/admin/products/${products.reduced}`, { price: 999 });
  await patch(`/api/admin/products/${products.archived}`, { status: 'archived' });
  await patch('/api/admin/products/1', { name: 'PC-ul nostru', price: 4100 });
  await upload(`/api/admin/products/${products.pc}/images`, 'image/png', await picture('red'));
  await shop.staff
    .post('/api/admin/products/import')
    .type('text/csv')
    .send('Cod;Denumire;Preț;Stoc;Categorie\nIMP-1;Tastatură importată;149,99;7;Periferice > Tastaturi')
    .expect(200);
  await post('/api/admin/stock-movements', {
    cause: 'delivery',
    note: 'Aviz 12',
    lines: [{ id: products.drive, change: 5 }],
  });
  await patch('/api/admin/services/2', { price: 175, durationMinutes: 90 });
  await post('/api/admin/coupons', { code: 'ZECE', kind: 'percent', value: 10, usageLimit: 50 });
  await post('/api/admin/coupons', { code: 'OPRIT', kind: 'amount', value: 50, minimum: 500, active: false });

  await shop.hire('technician');
  const { credentials } = await shop.hire('clerk');
  const clerk = shop.guest();
  await post('/api/admin/session', credentials, clerk);
  const { secret } = await post('/api/admin/account/two-step', { password: credentials.password }, clerk);
  await post('/api/admin/account/two-step/confirm', { code: new TOTP({ secret }).generate() }, clerk);
  kept.clerk = { ...credentials, secret };
}

async function sell() {
  await buy('unpaid');
  const claimed = await buy('claimed');
  await post(`/api/orders/${claimed.id}/notify-payment`, {}, claimed.buyer);
  await receive(await buy('partlyPaid'), { amount: 1000 }, 'partly_paid');
  await receive(await buy('overpaid'), { amount: 5000 });
  await paid('toShip', { language: 'en', express: true }, { couponCode: 'zece' });
  const cancelled = await buy('cancelled');
  await post(`/api/orders/${cancelled.id}/cancel`, {}, cancelled.buyer);
  for (const name of ['expired', 'reopened']) {
    const { id } = await buy(name);
    await shop.runOutOfTime(id);
    await shop.becomes(id, { status: 'cancelled' });
  }
  await post(`/api/admin/orders/${orders.reopened}/reopen`);
  await buy('noCounty', { county: 'Nicăieri', city: 'Undeva' });

  const billed = await paid('company', { company, city: 'Sector 3', county: 'București' });
  await eventually(() => get(`/api/admin/invoices/${billed.id}/ubl`));
  await patch(`/api/admin/orders/${billed.id}`, { company: { ...company, name: 'Firma Corectată SRL' } });
  await post(`/api/admin/orders/${billed.id}/notes`, { text: 'Sună înainte de livrare' });
  await serials(billed, 'SN-TWICE', ['D-1', 'D-2']);
  await step(billed, 'shipped');
  await eventually(() => post(`/api/admin/generate-warranty/${billed.id}`, { warrantyMonths: 24 }));

  const paypal = await paidOnline('paypal', 'paypal');
  await serials(paypal, 'SN-TWICE');
  await step(paypal, 'shipped', 'delivered');
  await refund(await paidOnline('revolutRefunded', 'revolutpay'), oneDrive);
  await step(await paidOnline('lost', 'googlepay'), 'shipped', 'lost');
  await shop.startPayment(await buy('paying', { paymentMethod: 'paypal' }), 'paypal').then((id) => {
    kept.openPayment = id;
  });
  const failed = await paidOnline('refundFailed', 'paypal');
  await step(failed, 'shipped', 'delivered');
  const failedReturn = await withdraw(failed, oneDrive);
  await post(`/api/admin/orders/${failed.id}/returns/${failedReturn}`, { state: 'received' });
  shop.providers.fault('paypal', { refund: 'FAILED' });
  await refund(failed, { ...oneDrive, returnId: failedReturn });
  await eventually(async () => expect((await shop.order(failed.id)).flags).toContain('refund_failed'));
  shop.providers.heal();

  const ramburs = { paymentMethod: 'cash' };
  await step(await buy('rambursConfirmed', ramburs), 'confirmed');
  await step(await buy('rambursTravelling', ramburs), 'shipped');
  await step(await buy('rambursRefused', ramburs), 'shipped', 'refused');
  const settled = await buy('rambursPaid', ramburs);
  await step(settled, 'shipped', 'delivered');
  await receive(settled, { method: 'cash' });
  const early = await buy('rambursReturned', ramburs);
  await step(early, 'shipped', 'delivered');
  await withdraw(early, { iban: IBAN });

  await step(await buy('readyForPickup', pickup), 'ready_for_pickup');
  await paid('noBillingAddress', { deliveryMethod: 'pickup' });
  for (const [name, more] of [
    ['counter', { billingAddress: home, email: emailOf('counter') }],
    ['anonymousCounter', { fullName: 'Client în magazin' }],
  ] as const) {
    const items = [{ productId: products.drive }];
    const { order } = await post('/api/admin/orders', { fullName: 'Client de Test', items, ...more });
    orders[name] = order.id;
    await receive(order, { method: 'cash', fiscalReceipt: '0042' });
    await step(order, 'picked_up');
  }

  const flat = shop.guest();
  const draft = {
    fullName: 'Cumpărător de Test',
    contactEmail: emailOf('flat'),
    contactPhone: '0700 000 001 / 0700 000 002',
    deliveryAddress: 'Strada Testelor 1, Arad, Arad',
    deliveryMethod: 'delivery',
    paymentMethod: 'banktransfer',
  };
  orders.flat = (await post('/api/orders', draft, flat)).id;
  const items = [
    { productId: products.drive, quantity: 1 },
    { serviceId: 1, quantity: 1 },
  ];
  await post(`/api/orders/${orders.flat}/items`, { items }, flat);
  await post('/api/orders', draft, shop.guest());

  const reversed = await paid('receiptReversed');
  await eventually(() => get(`/api/admin/invoices/${reversed.id}/ubl`));
  const [{ id: paymentId }] = await get(`/api/admin/orders/${reversed.id}/payments`);
  await post(`/api/admin/payments/${reversed.id}/corrections`, { paymentId, reason: 'Altă comandă' });
  const undone = await paid('paidThenCancelled');
  await step(undone, 'cancelled');
  await refund(undone, { surplus: true });

  const byStatement = await buy('byStatement');
  const rows = [
    `Comanda ${byStatement.id},,${byStatement.total}`,
    'Dobândă,,1.25',
    'Plată fără număr,,77.00',
  ];
  const file = ['Data tranzactie,Descriere,Debit,Credit', ...rows.map((row) => `${inDays(1)},${row}`)];
  await upload('/api/admin/statements', 'text/csv', file.join('\n'));
  await post('/api/admin/bank-credits/certain');
  await post('/api/admin/bank-credits/ignored', {
    ids: [(await get('/api/admin/bank-credits?search=Dobanda'))[0].id],
  });

  await withdraw(await buy('withdrawnUnpaid'));
  for (const state of ['requested', 'received', 'rejected', 'closed', 'refunded']) {
    const order = await paid(`return${state[0].toUpperCase()}${state.slice(1)}`);
    await serials(order, `PC-${state}`, [`A-${state}`, `B-${state}`]);
    await step(order, 'shipped', 'delivered');
    const returnId = await withdraw(order, { ...oneDrive, iban: IBAN, reason: 'Nu îmi trebuie' });
    const advance = (next: string) =>
      post(`/api/admin/orders/${order.id}/returns/${returnId}`, { state: next, note: 'Verificat' });
    if (state !== 'requested') await advance(state === 'refunded' ? 'received' : state);
    if (state !== 'refunded') continue;
    await post(`/api/admin/orders/${order.id}/restock`, oneDrive);
    await refund(order, { ...oneDrive, returnId });
  }
  await step(await paid('erased', { phone: '0700000777' }), 'shipped', 'delivered');
}

async function repair() {
  async function book(name: string, more: object = {}) {
    const form = { fullName: 'Client de Test', email: emailOf(name), phone: '0700000500', serviceId: 1 };
    return (jobs[name] = (await post('/api/service-orders', { ...form, ...more }, shop.guest())).id);
  }
  async function takeIn(name: string, more: object = {}) {
    const id = await book(name, { billingAddress: home, ...more });
    await work(id, 'intake', {
      device: 'PC',
      serial: `OWN-${name}`,
      condition: 'Zgâriat',
      accessories: 'Cablu',
    });
    return id;
  }
  const quote = {
    labour: [{ name: 'Montaj', price: 80 }],
    parts: [{ productId: products.drive }],
    declineFee: 50,
  };
  const answer = (id: string, verb: string, quoteNumber = 1) =>
    post(`/api/service-orders/${id}/${verb}`, { quoteNumber });

  let slot;
  for (let days = 300; !slot; days++)
    slot = (await get(`/api/service-slots?serviceId=1&date=${inDays(days)}`))[0];
  await book('scheduled', { slot: slot.start ?? slot, licenseKey: 'AAAAA-BBBBB-CCCCC', language: 'en' });
  await book('callBack', { productOrderId: orders.flat });
  await workSteps(await book('cancelled'), 'cancelled');
  await workSteps(await book('noShow'), 'no_show');
  const diagnosed = await takeIn('diagnosed');
  await work(diagnosed, 'steps', { state: 'diagnosed', note: 'Sursa este arsă' });
  await work(diagnosed, 'notes', { text: 'Doar pentru noi' });
  await work(diagnosed, 'notes', { text: 'Pentru client', isPublic: true });
  await upload(`/api/admin/service-orders/${diagnosed}/photos`, 'image/png', await picture('grey'));
  await shop.staff.get(`/api/admin/documents/intake-sheets/${diagnosed}?format=pdf`).expect(200);
  for (const name of ['quoted', 'declined', 'changeDeclined', 'awaitingParts', 'collected']) {
    const id = await takeIn(name, name === 'collected' ? { company } : {});
    await work(id, 'quotes', quote);
    if (name !== 'quoted') await answer(id, name === 'declined' ? 'decline' : 'approve');
  }
  await work(jobs.changeDeclined, 'quotes', { labour: [{ name: 'Placă nouă', price: 900 }] });
  await answer(jobs.changeDeclined, 'decline', 2);
  await workSteps(jobs.awaitingParts, 'awaiting_parts');
  await workSteps(jobs.collected, 'quality_check', 'ready');
  await receive(await shop.order(jobs.collected), { method: 'card', fiscalReceipt: '0043' });
  await workSteps(jobs.collected, 'collected');
  const walkIn = {
    fullName: 'Client de Test',
    phone: '0700000501',
    serviceId: 2,
    intake: { device: 'Consolă' },
  };
  jobs.walkIn = (await post('/api/admin/service-orders', walkIn)).order.id;

  const outcomes = {
    claimOpen: null,
    claimRepaired: { outcome: 'repair', parts: [{ productId: products.drive }] },
    claimReplaced: { outcome: 'replacement', replacementSerial: 'NEW-1' },
    claimRejected: { outcome: 'rejection', reason: 'Lichid vărsat' },
    claimRefunded: { outcome: 'refund' },
  };
  const sale = await paid(
    'underClaims',
    {},
    { cartItems: [{ id: products.drive, type: 'product', quantity: 5 }] },
  );
  await patch(`/api/admin/orders/${sale.id}`, { serials: [{ line: 0, serials: Object.keys(outcomes) }] });
  await step(sale, 'shipped', 'delivered');
  for (const [name, outcome] of Object.entries(outcomes)) {
    const claim = { line: 0, serial: name, problem: 'Nu pornește' };
    const id = (jobs[name] = (await post(`/api/orders/${sale.id}/warranty-claims`, claim, sale.buyer)).id);
    await work(id, 'intake', { device: 'SSD' });
    if (!outcome) continue;
    if (outcome.outcome === 'refund') await refund(sale, { lines: [{ line: 0, quantity: 1 }] });
    await eventually(() => work(id, 'outcome', outcome));
    await workSteps(id, 'collected');
  }
}

async function settle() {
  await eventually(async () => {
    const { exitCode, output } = await rigshop(['doctor'], doctorsEnvironment());
    expect([exitCode, output]).toEqual([0, expect.not.stringContaining('catching up')]);
    const owed =
      'SELECT FROM mails WHERE due_at IS NOT NULL UNION ALL SELECT FROM documents WHERE due_at IS NOT NULL';
    expect(await shop.query('svc-documents', owed)).toEqual([]);
  }, 300_000);
}
const doctorsEnvironment = () => ({
  POSTGRES_URL: shop.wiring().POSTGRES_URL,
  NAMESPACE: shop.config.NAMESPACE,
});

async function keepOffice() {
  const message = {
    name: 'Vizitator de Test',
    subject: 'Întrebare',
    message: 'Aveți plăci video?',
    consent: true,
  };
  for (const email of ['answered@test.example', 'waiting@test.example'])
    await post('/api/contact-messages', { ...message, email }, shop.guest());
  const [answered] = await get('/api/admin/contact-messages?search=answered');
  await post(`/api/admin/contact-messages/${answered.id}/replies`, { text: 'Da, avem.' });
  await settle();
  await post('/api/admin/privacy/erase', { email: emailOf('erased') });
  const [invoice] = await get(`/api/admin/invoices?state=all&orderId=${orders.paypal}`);
  await post(`/api/admin/documents/${invoice.id}/filing`, { reference: '5001234567' });
  await post(`/api/admin/email-invoice/${orders.unpaid}`);
  await shop.staff.get(`/api/admin/documents/packing-slips/${orders.toShip}?format=pdf`).expect(200);
  await settle();

  // As in the order's mails, but sealed as if a century on, so that it does not run out.
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2126, 0));
  const token = orderLinkSeal(shop.wiring().secrets.link).seal(orders.toShip);
  clock.mockRestore();
  kept.mailedLink = `/api/order-links/${orders.toShip}?token=${token}`;
  await shop.guest().get(String(kept.mailedLink)).expect(303);
}

async function readAll() {
  const sold = Object.values(orders);
  const every = [...sold, ...Object.values(jobs)];
  const lists = ['coupons', 'categories', 'services', 'staff', 'returns', 'contact-messages', 'statements'];
  const urls = [
    '/api/admin/settings',
    '/api/admin/bank-credits?state=all',
    ...lists.map((list) => `/api/admin/${list}?limit=200`),
    ...[1, 2, ...Object.values(products)]
      .filter((id) => id !== products.untracked)
      .flatMap((id) => [
        `/api/admin/products/${id}`,
        `/api/admin/products/${id}/prices`,
        `/api/admin/stock-movements?productId=${id}&limit=200`,
      ]),
    ...sold.map((id) => `/api/admin/orders/${id}`),
    ...Object.values(jobs).map((id) => `/api/admin/service-orders/${id}`),
    ...every.flatMap((id) => [
      `/api/admin/orders/${id}/history`,
      `/api/admin/orders/${id}/notes`,
      `/api/admin/payments/${id}`,
      `/api/admin/invoices?state=all&orderId=${id}`,
      `/api/admin/warranties/${id}`,
      `/api/admin/mails/${id}`,
    ]),
  ];
  const replies: Record<string, unknown> = {};
  for (const url of urls) {
    const { ok, body } = await shop.staff.get(url);
    if (ok) replies[url] = body;
    else if (!url.includes('/warranties/')) throw new Error(`${url}: ${body.message}`);
  }

  const files: Record<string, string> = {};
  const downloads = (await get('/api/admin/invoices?state=all&limit=200')).flatMap(
    ({ id, orderId }: Record<string, string>) => [
      `/api/documents/${orderId}/${id}`,
      `/api/admin/documents/${id}/ubl`,
    ],
  );
  const { photos } = await get(`/api/admin/service-orders/${jobs.diagnosed}`);
  for (const url of [...downloads, photos[0].url, (await get('/api/admin/settings')).shop.logoUrl]) {
    const { ok, body } = await shop.staff.get(url).responseType('blob');
    if (ok) files[url] = createHash('sha256').update(body).digest('hex');
  }
  return { replies, files };
}

/** Each stage of the way from a sale to its mail is left with work in it. */
async function leaveWorkPending() {
  const invoiced = (id: string) => eventually(() => get(`/api/admin/invoices/${id}/ubl`));
  const sale = (name: string) => buy(name, {}, {}, pending);
  await shop.part('inbox').stop();
  const unsent = await sale('mailUnsent');
  await receive(unsent);
  await eventually(async () =>
    expect(await get('/api/admin/failed-mails')).toContainEqual(expect.objectContaining({ kind: 'invoice' })),
  );
  await shop.part('svc-documents').stop();
  await shop.replicate('svc-documents', {
    CHROMIUM_PATH: undefined,
    PORT: String(shop.wiring().ports.of('svc-documents')),
  });
  const unprinted = await sale('pdfUnprinted');
  await receive(unprinted);
  await invoiced(unprinted.id);
  await shop.part('svc-documents-replica').stop();
  await receive(await sale('eventInStream'));
  const toShip = await sale('dispatchInOutbox');
  await receive(toShip);
  await shop.part('nats').stop();
  await step(toShip, 'shipped');
  await shop.pay(await sale('paymentInOutbox'));
  const message = {
    name: 'Vizitator',
    email: 'late@test.example',
    subject: 'Mesaj târziu',
    message: 'Mai sunteți acolo?',
  };
  await post('/api/contact-messages', { ...message, consent: true }, shop.guest());
}

test('a shop trades, and is written down', async () => {
  shop = await openTestShop(SERVICES, { NATS_URL: '' });
  try {
    for (const stage of [setUp, sell, repair, keepOffice]) await stage();
    const { replies, files } = await readAll();
    await leaveWorkPending();
    for (const name of [...SERVICES, 'gateway']) await shop.part(name).stop();

    const databases: Record<string, string> = {};
    const { POSTGRES_URL, NAMESPACE } = doctorsEnvironment();
    mkdirSync(OUT, { recursive: true });
    for (const name of DATABASES) {
      const url = Object.assign(new URL(POSTGRES_URL), { pathname: `/${NAMESPACE}_${name}` }).href;
      const file = path.join(shop.config.DATA_DIR, 'dump.sql');
      await runCommand('pg_dump', [
        '--no-owner',
        '--no-privileges',
        '--rows-per-insert=100',
        '-f',
        file,
        url,
      ]);
      databases[name] = readFileSync(file, 'utf8').replaceAll(/^\\(un)?restrict .*$/gm, '');
    }
    const pack = (name: string, value: object) =>
      writeFileSync(
        path.join(OUT, `${name}.json.br`),
        brotliCompressSync(JSON.stringify(value), {
          params: { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 },
        }),
      );
    pack('databases', databases);
    pack('replies', { replies, files });
    writeFileSync(path.join(OUT, 'names.json'), JSON.stringify({ products, orders, jobs, pending, ...kept }));
    for (const name of ['secrets.json', 'demo-paypal.json', 'demo-revolut.json'])
      copyFileSync(path.join(shop.config.DATA_DIR, name), path.join(OUT, name));
    expect(Object.keys(files).length).toBeGreaterThan(40);
  } finally {
    await shop.close();
  }
}, 900_000);
