import type { FreeSlot } from '@rigshop/contracts/orders';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { addWorkingDays, dayOf, instantOf } from '@rigshop/romania/calendar';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path());
}

function slotAt(page: Page, time: string) {
  return page.getByRole('radio', { name: new RegExp(`^${time}`) });
}

test('a customer far from Bucharest books a time, approves a quote and collects with an invoice and a warranty', async () => {
  const shop = theShop();
  const day = addWorkingDays(dayOf(new Date()), 3);
  const at = (time: string) => instantOf(day, time).toISOString();
  const part = await shop.addProduct({ name: 'Zephyrion fan', price: 100, stock: 3 });

  const desk = await staff('/admin/service-orders/services');
  await desk.getByLabel('Benches', { exact: true }).fill('1');
  await desk.getByLabel('A day when the workshop is closed').fill(addWorkingDays(day, 1));
  await press(desk, 'Save');
  await see(desk, 'The benches and closed days are saved.');
  await press(desk, 'Edit');
  await desk.getByLabel('Price (lei)').fill('149,50');
  await desk.getByLabel('Duration').fill('60');
  await confirmDialog(desk, 'Save');

  const { page } = await visitor('en', PHONE);
  await page.goto('/service-order/1');
  await see(page, '149,50 lei');
  await page.getByLabel('Full name').fill('Test Customer');
  await page.getByLabel('E-mail').fill('customer@test.example');
  await page.getByLabel('Phone').fill('0700000000');
  await page.getByLabel('Day', { exact: true }).fill(addWorkingDays(day, 1));
  await see(page, 'There are no times on this day.');
  await page.getByLabel('Day', { exact: true }).fill(day);
  await slotAt(page, '10:00').check();
  const rival = { fullName: 'Other Customer', email: 'other@test.example', phone: '0700000001' };
  await shop
    .guest()
    .post('/api/service-orders')
    .send({ ...rival, serviceId: 1, slot: at('10:00') })
    .expect(201);
  await press(page, 'Schedule the service');
  await see(page, 'That time has just been taken.');
  await page.getByRole('radio', { name: '10:00 taken', disabled: true }).waitFor();
  expect(await page.getByLabel('Full name').inputValue()).toBe('Test Customer');
  await slotAt(page, '11:00').check();
  await press(page, 'Schedule the service');
  await see(page, 'Your service is scheduled');
  const id = orderIdIn(page);
  expect((await downloaded(page, 'Add to my calendar')).toString()).toContain(
    `DTSTART:${at('11:00').replace(/[-:]|\.000/g, '')}`,
  );
  await press(page, 'Change the time');
  await slotAt(page, '14:00').check();
  await confirmDialog(page, 'Save the time');
  const slots = (await shop.guest().get(`/api/service-slots?serviceId=1&date=${day}`)).body as FreeSlot[];
  expect(slots.filter(({ free }) => free === 0).map(({ start }) => start)).toEqual([
    at('10:00'),
    at('14:00'),
  ]);

  await desk.goto(`/admin/service-orders/calendar?week=${day}`);
  await see(desk, '14:00–15:00');
  await press(desk, 'Test Customer');
  await press(desk, 'Take in the device');
  await desk.getByLabel('Device', { exact: true }).fill('Tower PC');
  await confirmDialog(desk, 'Save');
  await desk.getByLabel('Add photos').setInputFiles([
    { name: 'Broken', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') },
    { name: 'Front', mimeType: 'image/png', buffer: await page.screenshot() },
  ]);
  await see(desk, 'We cannot read this photo.');
  await desk.getByRole('img', { name: 'Photo 1' }).waitFor();
  await desk.getByLabel('New note').fill('Dropped by its owner');
  await press(desk, 'Add an internal note');
  await see(desk, 'The note is added.');
  await press(desk, 'Mark as diagnosed');
  await press(desk, 'Write a quote');
  await desk.getByLabel('Price (lei)').fill('120,5');
  await desk.getByLabel('Search the catalogue').fill('zephyrion');
  await press(desk, 'Zephyrion fan');
  await desk.getByLabel('Units').fill('2');
  await desk.getByLabel('Owed if declined').fill('50');
  await desk.getByLabel('Note for the customer').fill('Both fans are <b>worn</b>');
  await confirmDialog(desk, 'Send the quote');
  expect(await desk.getByLabel('Amount').count()).toBe(0);
  await expectSoundScreen(desk, 'admin-job');

  const { page: elsewhere } = await visitor();
  await elsewhere.goto('/warranty');
  await press(elsewhere, 'Track a repair');
  await elsewhere.getByLabel('Job number').fill(`#${id}`);
  await elsewhere.getByLabel('E-mail address').fill('Customer@test.example');
  await elsewhere.keyboard.press('Enter');
  await see(elsewhere, 'Quote no. 1');
  expect(await elsewhere.getByRole('button', { name: /^Approve/ }).count()).toBe(0);
  await press(elsewhere, 'E-mail me the link');
  await see(elsewhere, 'The link is on its way');

  await page.reload();
  await see(page, 'Both fans are <b>worn</b>');
  await press(page, 'Decline the quote');
  await see(page, 'you pay 50 lei for the diagnosis');
  await page.keyboard.press('Escape');
  await expectSoundScreen(page, 'job-quote');
  await press(page, 'Approve with obligation to pay');
  await see(page, 'We are working on it');
  expect(await page.locator('main').innerText()).not.toContain('Dropped by its owner');
  expect(await shop.stockOf(part)).toMatchObject({ stock: 1, reserved: 2 });

  await desk.goto('/admin/service-orders/board');
  await desk.getByRole('region', { name: 'In repair' }).getByRole('link', { name: 'Test Customer' }).click();
  await press(desk, 'Send to quality check');
  await desk.getByRole('button', { name: 'Send to quality check' }).waitFor({ state: 'detached' });
  await press(desk, 'Mark as ready');
  await see(desk, 'The invoice needs a billing address.');
  await press(desk, 'Add the billing address');
  await desk.getByLabel('Street and number').fill('Strada Testelor 1');
  await desk.getByLabel('City or sector').fill('Arad');
  await desk.getByLabel('County').selectOption('Arad');
  await confirmDialog(desk, 'Save');
  expect(await desk.getByLabel('Amount').inputValue()).toBe('320,50');
  await desk.getByLabel(/Fiscal receipt/i).fill('77');
  await press(desk, 'Record the payment');
  await press(desk, 'Hand over the device');
  await see(desk, 'Collected');

  await elsewhere.reload();
  await see(elsewhere, 'The job is done');
  const invoice = await pdfText(await downloaded(elsewhere, 'Download the invoice'));
  expect(invoice).toContain('Total 320,50 lei');
  expect(invoice).toMatch(/n[ro]\. 77/);
  expect(await pdfText(await downloaded(elsewhere, 'Download the warranty certificate'))).toContain(
    'Zephyrion fan',
  );
});

test('a claim starts at the warranty lookup, is found by its serial and ends in a replacement', async () => {
  const shop = theShop();
  const product = await shop.addProduct({ name: 'Test monitor', stock: 5 });
  const sale = await shop.buy(product, { email: 'claimant@test.example' }, 2);
  await shop.pay(sale);
  await shop.becomes(sale.id, { paymentState: 'paid' });
  const serials = [{ line: 0, serials: ['MON-001', 'MON-002'] }];
  await shop.staff.patch(`/api/admin/orders/${sale.id}`).send({ serials }).expect(200);
  await shop.staff.post(`/api/admin/orders/${sale.id}/fulfilment`).send({ state: 'shipped' }).expect(200);
  await eventually(async () => {
    expect((await shop.staff.get(`/api/admin/warranties/${sale.id}`)).body.claimable).toBe(true);
  });

  const { page } = await visitor('ro', PHONE);
  await page.goto(`/warranty?order=${sale.id}`);
  await page.getByLabel('Adresa de e-mail').fill('claimant@test.example');
  await page.keyboard.press('Enter');
  await press(page, 'Solicită garanția');
  await page.getByLabel('Ce nu funcționează?').fill('Nu mai pornește');
  await press(page, 'Trimite solicitarea');
  await see(page, 'Alege una dintre seriile acestui produs');
  await page.getByLabel('Serie', { exact: true }).selectOption('MON-002');
  await press(page, 'Trimite solicitarea');
  await see(page, 'Solicitarea ta este înregistrată');

  const desk = await staff('/admin/service-orders/serials?serial=mon+002', 'ro', PHONE);
  await see(desk, 'claimant@test.example');
  await see(desk, /Încă 1[45] zile/);
  await expectSoundScreen(desk, 'admin-serial');
  await desk.getByRole('region', { name: 'Lucrări la acest echipament' }).getByRole('link').click();
  await press(desk, 'Primește echipamentul');
  await confirmDialog(desk, 'Salvează');
  await press(desk, 'Rezolvă solicitarea');
  await desk.getByLabel('Rezolvare').selectOption('Rambursat');
  await press(desk, 'Salvează rezolvarea');
  await desk.getByRole('alert').getByText('Rambursează întâi produsul').waitFor();
  await desk.getByLabel('Rezolvare').selectOption('Înlocuit');
  await desk.getByLabel('Seria nouă').fill('MON-003');
  await confirmDialog(desk, 'Salvează rezolvarea');
  await press(desk, 'Predă echipamentul');
  await see(desk, 'Ridicată');

  await page.reload();
  await see(page, 'Lucrarea este încheiată');
  await see(page, 'MON-003');
  expect(await page.locator('main').innerText()).not.toMatch(/Plătită|Descarcă factura/);
  await eventually(async () =>
    expect(await shop.stockOf(product)).toEqual({ stock: 2, reserved: 0, sold: 3 }),
  );
});

test('staff take in a walk-in with no e-mail, and decline its quote for a customer who phones', async () => {
  const desk = await staff('/admin/service-orders/walk-in');
  await desk.getByLabel('Name', { exact: true }).fill('Counter Customer');
  await desk.getByLabel('Phone').fill('0700000002');
  await desk.getByLabel('E-mail').fill('no address');
  await desk.getByLabel('Device', { exact: true }).fill('Laptop');
  await press(desk, 'Open the job');
  await see(desk, 'Write a valid address, or leave it empty');
  await desk.getByLabel('E-mail').fill('');
  await press(desk, 'Open the job');
  const [sheet] = await Promise.all([desk.waitForEvent('popup'), press(desk, 'Print the intake sheet')]);
  await see(sheet, 'Counter Customer');
  await press(desk, 'Write a quote');
  await confirmDialog(desk, 'Send the quote');
  await press(desk, 'Record the answer');
  await confirmDialog(desk, 'They decline');
  await press(desk, 'Hand over the device');
  await see(desk, 'Collected');
  expect(await theShop().order(orderIdIn(desk))).toMatchObject({ total: 0, fulfilmentState: 'picked_up' });
  expect(await desk.getByText('Paid', { exact: true }).count()).toBe(0);
});

test('staff who work in English quote in Romanian, and a declined change leaves the approved work in view', async () => {
  const walkIn = { fullName: 'Client de Test', phone: '0700000000', serviceId: 1, intake: { device: 'PC' } };
  const { id, invoiceName } = (
    await theShop().staff.post('/api/admin/service-orders').send(walkIn).expect(201)
  ).body.order;
  const desk = await staff(`/admin/orders/${id}`);
  await desk.getByRole('button', { name: /quote/i }).first().click();
  expect(await desk.getByRole('dialog').getByLabel('Work', { exact: true }).inputValue()).toBe(invoiceName);
  await confirmDialog(desk, /^Send/);
  await theShop().staff.post(`/api/service-orders/${id}/approve`).send({ quoteNumber: 1 }).expect(200);
  await theShop()
    .staff.post(`/api/admin/service-orders/${id}/quotes`)
    .send({ labour: [{ name: 'Placă nouă', price: 900 }] })
    .expect(200);
  await theShop().staff.post(`/api/service-orders/${id}/decline`).send({ quoteNumber: 2 }).expect(200);
  for (const path of ['admin/orders', 'service-confirmation']) {
    await desk.goto(`/${path}/${id}`);
    await desk.getByRole('region', { name: 'Previously approved quote' }).getByText('PC Repair').waitFor();
    await expectSoundScreen(desk, `${path.replace('/', '-')}-declined-change`);
  }
});

test('a certificate follows its units: one is repaired with a part, one replaced by another product, one returned', async () => {
  const shop = theShop();
  const post = (path: string, body: object) => shop.staff.post(path).send(body);
  const sale = await shop.buy(await shop.addProduct({ name: 'Placă video Ărgon' }), {}, 3);
  await shop.addProduct({ name: 'Ventilator Quillon 120', price: 50 });
  const successor = await shop.addProduct({ name: 'Placă video Neon' });
  await shop.pay(sale);
  const serials = [{ line: 0, serials: ['GPU-A', 'GPU-B', 'GPU-C'] }];
  await shop.staff.patch(`/api/admin/orders/${sale.id}`).send({ serials }).expect(200);
  await post(`/api/admin/orders/${sale.id}/fulfilment`, { state: 'shipped' }).expect(200);
  async function takenIn(serial: string) {
    const claim = { line: 0, serial, problem: 'Face zgomot' };
    const { id } = (await post(`/api/orders/${sale.id}/warranty-claims`, claim).expect(201)).body;
    await post(`/api/admin/service-orders/${id}/intake`, { device: 'Placă video' }).expect(200);
    return id;
  }

  const desk = await staff(`/admin/orders/${await takenIn('GPU-A')}`, 'ro', PHONE);
  await press(desk, 'Rezolvă solicitarea');
  await desk.getByRole('dialog').getByRole('searchbox').fill('quillon');
  await press(desk, 'Ventilator Quillon');
  await desk.getByLabel('Seriile pentru').fill('FAN-1\nFAN-2');
  await press(desk, 'Salvează rezolvarea');
  await see(desk, 'Sunt mai multe serii decât bucăți');
  await expectSoundScreen(desk, 'admin-fitted-part');
  await desk.getByLabel('Seriile pentru').fill(' FAN-1\n');
  await confirmDialog(desk, 'Salvează rezolvarea');
  await see(desk, '1 × Ventilator Quillon 120 (S/N FAN-1)');
  await press(desk, 'Predă echipamentul');
  await see(desk, 'Ridicată');

  const replaced = `/api/admin/service-orders/${await takenIn('GPU-B')}`;
  const outcome = { outcome: 'replacement', parts: [{ productId: successor }], replacementSerial: 'NEON-1' };
  await post(`${replaced}/outcome`, outcome).expect(200);
  await post(`${replaced}/steps`, { state: 'collected' }).expect(200);
  await post(`/api/admin/payments/${sale.id}/refunds`, { lines: [{ line: 0, quantity: 1 }] }).expect(201);

  await desk.goto(`/admin/orders/${sale.id}`);
  await see(desk, 'Bifează ce bucăți s-au întors');
  await expectSoundScreen(desk, 'admin-units');
  await press(desk, 'Bucăți returnate');
  for (const serial of ['GPU-A', 'GPU-C']) await desk.getByLabel(serial).check();
  await press(desk, 'Salvează');
  await see(desk, 'Ai bifat mai multe bucăți');
  await expectSoundScreen(desk, 'admin-returned-units');
  await desk.getByLabel('GPU-A').uncheck();
  await confirmDialog(desk, 'Salvează');
  await see(desk, 'Înlocuit în garanție cu Placă video Neon (S/N NEON-1)');
  await see(desk, 'Returnat: S/N GPU-C');
  await eventually(async () => {
    const text = await pdfText((await sale.buyer.get(`/api/warranty/download/${sale.id}`).expect(200)).body);
    expect(text).toMatch(/Ărgon.*GPU-A.*Neon.*NEON-1/s);
    expect(text).not.toMatch(/GPU-[BC]/);
  });
});

test('on a phone, an owner adds a service, moves it up and hides another', async () => {
  const desk = await staff('/admin/service-orders/services', 'en', PHONE);
  await press(desk, 'New service');
  await desk.getByLabel('Price (lei)').fill('199,90');
  await desk.getByLabel('Name in Romanian').fill('Aplicare metal lichid');
  await desk.getByLabel('Name in English').fill('Liquid metal');
  await desk.getByLabel('Description in Romanian').fill('Înlocuim pasta termică.');
  await desk.getByLabel('Description in English').fill('We replace the paste.');
  await expectSoundScreen(desk, 'admin-new-service');
  await confirmDialog(desk, 'Save');
  const listed = async () =>
    (await theShop().guest().get('/api/services?lang=en')).body.map(({ name }) => name);
  const [other] = (await listed()).slice(-2);
  await press(desk, /up: Liquid metal/);
  await eventually(async () => expect((await listed()).slice(-2)).toEqual(['Liquid metal', other]));
  await press(desk, `Hide: ${other}`);
  await see(desk, 'Hidden from shoppers');
  await expectSoundScreen(desk, 'admin-services');
  await desk.goto('/services');
  await see(desk, 'Liquid metal');
  expect(await desk.getByRole('heading', { name: other, exact: true }).count()).toBe(0);
});
