import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { dayOf } from '@rigshop/romania/calendar';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, go, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, staff, visitor } = shopWithVisitors();

const searchBox = (page: Page) => page.getByRole('combobox', { name: 'Search everything' });
const upload = (page: Page, rows: string[]) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'extras.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });

test('a day at the desk: a statement, a courier payout, parcels in bulk, an export and a reply', async () => {
  const shop = theShop();
  const pc = await shop.addProduct({ name: 'Nova de Test', price: 4000 });
  const [named, unnamed, ramburs] = await Promise.all([
    shop.buy(pc),
    shop.buy(pc, { fullName: 'Client Uituc', phone: '0722123456' }),
    shop.buy(pc, { paymentMethod: 'cash' }),
  ]);
  await named.buyer.post(`/api/orders/${named.id}/notify-payment`).expect(200);
  await shop.staff
    .post(`/api/admin/orders/${ramburs.id}/fulfilment`)
    .send({ state: 'shipped', courier: 'Cargus', trackingNumber: '900100200' })
    .expect(200);
  await shop
    .guest()
    .post('/api/contact-messages')
    .send({
      name: 'Test Visitor',
      email: 'visitor@test.example',
      subject: 'Opening hours',
      message: 'Are you open today?',
      consent: true,
    })
    .expect(201);

  const desk = await staff('/admin');
  await see(desk, 'Reported payments to confirm');
  await go(desk, 'Bank');
  const day = dayOf(new Date());
  await upload(desk, [
    'Ziua;Ce;Cât',
    `${day};Comanda ${named.id};4.060,00`,
    `${day};UITUC CLIENT calculator;4.060,00`,
    `${day};Borderou 7;4.050,00`,
  ]);
  await desk.getByLabel('Date', { exact: true }).selectOption('Ziua');
  await desk.getByLabel('Amount received').selectOption('Cât');
  await desk.getByLabel('Payment details').selectOption('Ce');
  await press(desk, 'Read the statement');
  await see(desk, 'New credits: 3.');
  await see(desk, 'Certain credits: 1');
  await expectSoundScreen(desk, 'admin-statements');
  await press(desk, 'Record the certain ones');
  await desk.getByText(`Comanda ${named.id}`).waitFor({ state: 'detached' });
  await desk
    .getByRole('article')
    .filter({ hasText: 'UITUC CLIENT calculator' })
    .getByRole('button', { name: 'Record' })
    .click();
  await desk.getByText('UITUC CLIENT calculator').waitFor({ state: 'detached' });
  await press(desk, 'Assign or split');
  await desk.getByLabel('A courier’s payout').check();
  await desk.getByLabel('Paste the courier’s list').fill('AWB\tRamburs\n900100200\t4060');
  await press(desk, 'Add them all');
  await desk.getByLabel('kept as a fee').check();
  await confirmDialog(desk, 'Record');
  for (const { id } of [named, unnamed, ramburs]) await shop.becomes(id, { paymentState: 'paid' });

  await go(desk, 'Today');
  await press(desk, /^2 Orders to ship/);
  await desk.getByLabel('Select this page (2 of 2)').check();
  await expectSoundScreen(desk, 'admin-bulk');
  const [download] = await Promise.all([desk.waitForEvent('download'), press(desk, /^Export$/)]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .match(/^\d{8}/gm)
      ?.toSorted(),
  ).toEqual([named.id, unnamed.id].toSorted());
  await press(desk, 'Ship');
  await desk.getByRole('dialog').getByRole('textbox').first().focus();
  await desk.keyboard.type('AWB111\nAWB222\n');
  await confirmDialog(desk, 'Apply');
  await see(desk, 'No orders found');

  await go(desk, 'Messages');
  await press(desk, 'Reply');
  await desk.getByLabel('Your reply').fill('Until seven.');
  await confirmDialog(desk, 'Send the reply');
  await see(desk, 'Answered');

  await go(desk, 'Today');
  await desk.getByRole('region', { name: 'Net revenue' }).getByText('12.180 lei').first().waitFor();
  await desk.getByRole('application', { name: 'Net revenue' }).waitFor();
  await expectSoundScreen(desk, 'admin-today');
  await searchBox(desk).fill('+40 722 123 456');
  await desk.keyboard.press('Enter');
  await desk.getByLabel('A note that only staff see').fill('Ring twice');
  await press(desk, 'Add an internal note');
  await desk.getByRole('listitem').filter({ hasText: 'Ring twice' }).waitFor();
  await desk.getByRole('link', { name: `Order #${named.id}` }).waitFor();
  for (const entry of [
    /Handed to the courier.*AWB(111|222)/,
    /Invoice DEMO-\d+ issued/,
    'Receipt: 4.060',
    'E-mail: Dispatch notice',
  ])
    await desk
      .getByRole('region', { name: 'Timeline' })
      .getByRole('listitem')
      .filter({ hasText: entry })
      .waitFor();
});

test('on a phone, a counter sale needs only its product, and the menu reaches every page', async () => {
  const shop = theShop();
  await shop.addProduct({ name: 'Cablu de tejghea', price: 25 });
  const { body: job } = await shop.staff
    .post('/api/admin/service-orders')
    .send({ fullName: 'Test', phone: '0700000001', serviceId: 1, intake: { device: 'Laptop' } });
  const { page: desk } = await visitor('ro', PHONE);
  const scripts: Promise<string>[] = [];
  desk.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasCharts = async () => (await Promise.all(scripts)).some((script) => script.includes('recharts'));
  await desk.request.post('/api/admin/session', { data: OWNER });

  await desk.goto('/admin/orders/new');
  await desk.getByLabel('Caută în catalog').fill('tejghea');
  await press(desk, 'Cablu de tejghea');
  await see(desk, 'Subtotal');
  await expectSoundScreen(desk, 'admin-new-order');
  await press(desk, 'Înregistrează comanda');
  await desk.getByLabel(/bon.* fiscal/).fill('17');
  await press(desk, 'Înregistrează plata');
  await press(desk, 'Marchează ca ridicată');
  await shop.becomes(orderIdIn(desk), { fulfilmentState: 'picked_up', amountPaid: 25, email: '' });

  // The customer asks for an invoice after all, and one dialog takes all that it needs.
  await press(desk, 'Adaugă adresa de facturare');
  await desk.getByLabel('Nume', { exact: true }).fill('Cumpărător de Test');
  await desk.getByLabel('Strada și numărul').fill('Strada Testelor 1');
  await desk.getByLabel('Localitate sau sector').fill('Arad');
  await desk.getByLabel('Județ').selectOption('Arad');
  await confirmDialog(desk, 'Salvează');
  await see(desk, /\d{4} · Cumpărător de Test$/);

  await go(desk, 'Contabilitate');
  await see(desk, 'e-Factura');
  expect(await hasCharts()).toBe(false);
  await go(desk, 'Azi');
  await eventually(async () => expect(await hasCharts()).toBe(true));
  await press(desk, /Lucrări pe banc/);
  await press(desk, `#${job.order.id}`);
  await see(desk, `Lucrarea #${job.order.id}`);

  // By keyboard: the drawer follows its button, says where the page is, and gives the focus back.
  await desk.getByRole('button', { name: 'Meniu' }).press('Enter');
  await desk.locator('a[aria-current=page]', { hasText: 'Lucrări' }).waitFor();
  await expectSoundScreen(desk, 'admin-menu');
  await desk.keyboard.press('Tab');
  expect(await desk.locator(':focus').innerText()).toContain('Vezi magazinul');
  await desk.keyboard.press('Escape');
  expect(await desk.locator(':focus').getAttribute('aria-label')).toBe('Meniu');
  expect(await desk.getByRole('navigation', { name: 'Administrare' }).count()).toBe(0);
  expect(await desk.getByRole('contentinfo').count()).toBe(0);
});

test("an order's page names who has a serial number, and keeps a reversed invoice; a period counts in the mail", async () => {
  const shop = theShop();
  const product = await shop.addProduct();
  const [first, second] = [await shop.buy(product), await shop.buy(product)];
  await shop.staff
    .patch(`/api/admin/orders/${first.id}`)
    .send({ serials: [{ line: 0, serials: ['SN-1'] }] })
    .expect(200);
  await shop.pay(second);
  const desk = await staff(`/admin/orders/${second.id}`, 'en', PHONE);
  await press(desk, 'Serial numbers');
  await desk.getByRole('dialog').getByRole('textbox').fill('SN-1');
  await press(desk, 'Save$');
  await see(desk, `The serial number SN-1 is already on order #${first.id}.`);
  await expectSoundScreen(desk, 'serial-sold');

  const paymentId = (await shop.staff.get(`/api/admin/orders/${second.id}/payments`)).body[0].id;
  await theShop()
    .staff.post(`/api/admin/payments/${second.id}/corrections`)
    .send({ paymentId, reason: 'Wrong order' })
    .expect(({ ok }) => expect(ok).toBe(true));
  const panel = (await staff(`/admin/orders/${second.id}`)).getByRole('region', { name: 'Documents' });
  await panel.getByText(/Credit note DEMO-/).waitFor();
  await panel.getByText(/Invoice DEMO-/).waitFor();
  await expectSoundScreen(panel.page(), 'order-reversed-invoice');

  const warranties = await staff(`/admin/warranties?order=${first.id}`);
  await warranties.getByRole('combobox', { name: 'Warranty period' }).selectOption('36');
  await press(warranties, 'Email to Customer');
  await eventually(async () => {
    const mail = (await shop.mailsAbout(first.id)).find(({ subject }) => subject.includes('garanție'));
    const pdf = await shop
      .guest()
      .get(`/api/inbox/${mail?.id}/attachments/Warranty-${first.id}.pdf`)
      .expect(200);
    expect(await pdfText(pdf.body)).toContain('36 de luni');
  });
  await expectSoundScreen(warranties, 'warranty-period');
});

test('a counter order that is to be invoiced in Bucharest asks for the sector and a name', async () => {
  const desk = await staff('/admin/orders/new', 'en', PHONE);
  await theShop().addProduct({ name: 'Cablu de ghișeu' });
  await desk.getByRole('main').getByRole('searchbox').first().fill('Cablu de ghișeu');
  await press(desk, /Cablu de ghișeu/);
  await desk.getByLabel('The customer wants an invoice').check();
  await desk.getByLabel('Name', { exact: true }).fill('Client în magazin');
  const address = desk.getByRole('group', { name: 'Billing address' });
  await address.getByRole('textbox').first().fill('Strada Testelor 1');
  await address.getByLabel('County').selectOption('București');
  await address.getByRole('textbox').last().fill('București');
  await desk.locator('main button[type=submit]').click();
  await see(desk, 'In Bucharest, write the sector here');
  await see(desk, 'Write the customer’s full name');
  await expectSoundScreen(desk, 'new-order-sector');
});

test('one box finds orders, customers, products, serials, invoices and receipts, as people type them', async () => {
  const shop = theShop();
  const product = await shop.addProduct({
    name: 'Placă răcită Țestoasa',
    sku: 'TES-77',
    price: 100,
    stock: 20,
  });
  const person = { fullName: 'Ștefan Țăranu', email: 'stefan@test.example', phone: '0755 987 654' };
  const enter = async (buyer: object) =>
    (
      await shop.staff
        .post('/api/admin/orders')
        .send({ items: [{ productId: product, quantity: 1 }], ...buyer })
        .expect(201)
    ).body.order.id as string;
  const billingAddress = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };
  const id = await enter({ ...person, billingAddress });
  for (let more = 0; more < 5; more++) await enter(person);
  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ serials: [{ line: 0, serials: ['SN-AB/9041'] }] })
    .expect(200);
  await shop.staff
    .post(`/api/admin/orders/${id}/payments`)
    .send({ method: 'cash', amount: 100, fiscalReceipt: '318/0096' })
    .expect(201);
  const invoice = await eventually(
    async () => (await shop.staff.get(`/api/admin/invoices?orderId=${id}`)).body[0].number as string,
  );

  const desk = await staff('/admin/coupons');
  const scans = {
    [`#${id.slice(0, 4)} ${id.slice(4)}`]: `orders/${id}`,
    'snab 9041': 'service-orders/serials?serial=snab+9041',
    [invoice.toLowerCase().replace(/-0+/, ' ')]: `orders/${id}`,
    'tes-77': `products/${product}`,
    'bon 318/96': `orders/${id}`,
  };
  await searchBox(desk).waitFor();
  for (const [code, address] of Object.entries(scans)) {
    await desk.keyboard.press('Control+k');
    await desk.keyboard.type(`${code}\n`);
    await desk.waitForURL(`${shop.url}/admin/${address}`);
    await desk.locator('main:focus').waitFor();
  }

  const hits = (group: string) =>
    desk.getByRole('listbox').getByRole('group', { name: group }).getByRole('option');
  await searchBox(desk).fill('placa racita testoasa');
  await hits('Products').getByText('Placă răcită Țestoasa').waitFor();
  await searchBox(desk).fill('0755 98 76 54');
  await hits('Customers').getByText(person.fullName).waitFor();
  await searchBox(desk).fill('taranu stefan');
  await desk.keyboard.press('Enter');
  // Until then the list is that of the search before.
  await desk.locator('[role=listbox][aria-busy=false]').waitFor();
  await hits('Orders').getByText('See all 6').waitFor();
  expect(await hits('Customers').count()).toBe(1);
  await expectSoundScreen(desk, 'admin-search');
  await desk.keyboard.press('ArrowUp');
  await desk.keyboard.press('Enter');
  await desk.waitForURL('**/admin/orders?search=taranu+stefan');
  await desk.getByRole('link', { name: `#${id}` }).waitFor();
  expect(await searchBox(desk).inputValue()).toBe('');
  await searchBox(desk).fill('nimic asemenea');
  await see(desk, 'Nothing found.');
});

test('a mail that waits without ever having failed is named on Today and on the problems page', async () => {
  const shop = theShop();
  const { id } = await shop.buy(await shop.addProduct());
  const sent = () =>
    shop.query('svc-documents', "SELECT 1 FROM mails WHERE about_id = $1 AND state = 'sent'", [id]);
  await eventually(async () => expect(await sent()).toHaveLength(2));
  await shop.query(
    'svc-documents',
    `UPDATE mails SET state = 'pending', admitted_at = now() - interval '1 hour', due_at = now() + interval '1 hour'
     WHERE about_id = $1`,
    [id],
  );
  for (const path of ['/admin', '/admin/problems'])
    await see(await staff(path), 'An e-mail has been waiting to be sent since');
  await shop.query('svc-documents', "UPDATE mails SET state = 'sent', due_at = NULL WHERE about_id = $1", [
    id,
  ]);
});

test('with one service down, Today and the order page show the rest and name what is missing', async () => {
  const shop = theShop();
  const order = await shop.buy(await shop.addProduct({ stock: 2 }));
  await shop.pay(order);
  await eventually(() => shop.staff.get(`/api/admin/invoices/${order.id}/ubl`).expect(200));
  const { page: desk, problems } = await visitor();
  await desk.request.post('/api/admin/session', { data: OWNER });
  // A failed read is tried again for seven seconds, which the page's clock is moved past.
  await desk.clock.install();
  const seeSoon = (text: string | RegExp) =>
    eventually(async () => {
      await desk.clock.fastForward(2000);
      expect(await desk.getByText(text).first().isVisible()).toBe(true);
    });

  const services = {
    'svc-orders': { name: 'The order service', today: 'Orders to ship', order: 'Order placed' },
    'svc-payments': { name: 'The payment service', today: 'Best sellers', order: 'Receipt: 1.060' },
    'svc-documents': {
      name: 'The document service',
      today: 'Invoices to file in e-Factura',
      order: /Invoice DEMO-\d+ issued/,
    },
    'svc-catalog': { name: 'The catalogue', today: 'Products low on stock', order: null },
  };
  for (const [part, down] of Object.entries(services)) {
    await shop.part(part).stop();
    await desk.goto(`/admin/orders/${order.id}`);
    for (const screen of ['order', 'today'] as const) {
      if (screen === 'today') await go(desk, 'Today');
      for (const service of Object.values(services)) {
        const sign = service[screen];
        if (sign) await seeSoon(service === down ? `${down.name} is not answering.` : sign);
      }
      // The notice stays while the page asks again.
      await desk.clock.fastForward(16_000);
      await desk.clock.runFor(50);
      expect(await desk.getByText(/^The [a-z ]+ is not answering\.$/).count()).toBe(down[screen] ? 1 : 0);
    }
    if (part === 'svc-documents') {
      await searchBox(desk).fill(order.id);
      await seeSoon('Could not be searched just now: Invoices.');
      await seeSoon(`#${order.id} Cumpărător de Test`);
    }
    if (part === 'svc-catalog') continue;
    await shop.part(part).start();
    // A service that has just started asks the catalogue for the settings, and the catalogue stops last.
    await shop.staff.get('/api/admin/invoices').expect(200);
  }
  // An open page goes on polling, and would report more after this check.
  await desk.close();
  expect(problems.splice(0).filter((problem) => !problem.includes('status of 503'))).toEqual([]);
});
