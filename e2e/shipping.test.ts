import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { placesAreRead } from '@rigshop/infra/testing/places';
import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, go, placeOrder, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors({ couriers: true });
let shop: TestShop;
beforeAll(async () => {
  shop = theShop();
  await placesAreRead(shop);
});
afterEach(() => shop.couriers.heal());

/** As a scanner does: into whatever has the focus. */
async function scan(page: Page, ...codes: string[]) {
  for (const code of codes) await page.keyboard.type(`${code}\n`);
}

async function downloadedBy(page: Page, button: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return pdfText(await readFile(await download.path()));
}

test('an order is scanned into its box, gets its label with one button, and is followed to the door', async () => {
  const card = await shop.addProduct({
    name: 'Placă video Test',
    sku: 'GPU-1',
    gtin: '4006381333931',
    weightKg: 1.4,
  });
  const cable = await shop.addProduct({ name: 'Cablu Test', price: 40 });
  await shop.addProduct({ sku: 'SSD-9' });
  const buyer = (await visitor('ro', PHONE)).page;
  const { id, total } = await placeOrder(
    buyer,
    [
      [card, 2],
      [cable, 1],
    ],
    { paymentMethod: 'cash' },
  );
  await shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state: 'confirmed' }).expect(200);

  const page = await staff('/admin/packing/pick-list', 'ro');
  await see(page, 'Placă video Test');
  await expectSoundScreen(page, 'admin-pick-list');
  await go(page, 'Ambalare');
  await see(page, `#${id}`);
  await expectSoundScreen(page, 'admin-packing');
  await scan(page, id);
  await see(page, 'Scanează următorul produs');
  await scan(page, '4006381333931', 'SN-A', '5901234123457');
  await see(page, 'produs care nu este în comandă');
  // Neither another product's SKU nor a packing slip becomes a serial.
  await scan(page, 'gpu-1', 'ssd-9');
  await see(page, 'ssd-9 este codul unui produs care nu este în comandă');
  await scan(page, id);
  await see(page, `${id} este un număr de comandă`);
  await page.reload();
  await see(page, 'S/N SN-A');
  await scan(page, 'SN-B');
  await press(page, 'Deschide comanda');
  await press(page, 'Scanează și ambalează');
  await press(page, /^\+1 Cablu/);
  await see(page, 'Totul este în cutie');
  await expectSoundScreen(page, 'admin-pack-order');

  shop.couriers.fault('sameday', { refuseField: 'awbRecipient.phoneNumber' });
  await press(page, 'Emite AWB-ul și eticheta');
  await see(page, /Curierul a refuzat.*Telefonul/);
  shop.couriers.heal();
  const label = await downloadedBy(page, 'Emite AWB-ul și eticheta');
  const [parcel] = shop.couriers.parcelsOf(id);
  expect([label, parcel.ramburs, parcel.grams]).toEqual([
    expect.stringContaining(parcel.number),
    total * 100,
    3800,
  ]);

  shop.couriers.move(parcel.number, 'delivered');
  await shop.becomes(id, { status: 'delivered' });
  await press(page, 'Deschide comanda');
  await see(page, 'S/N SN-A, SN-B');
  await buyer.goto(`/order-confirmation/${id}`);
  await see(buyer, 'Preluat de curier');
  await expectSoundScreen(buyer, 'order-tracked');

  const { email, fullName } = await shop.order(id);
  await buyer.request.post('/api/withdrawals', {
    data: { orderNumber: id, email, fullName },
    failOnStatusCode: true,
  });
  await page.reload();
  await press(page, 'Ridică de la client');
  await page.getByLabel('Clientul îl lasă').check();
  await confirmDialog(page, 'Emite AWB-ul');
  await buyer.reload();
  await see(buyer, 'Transportul îl plătim noi');
  await see(buyer, 'Cod pentru locker');
});

test('many orders get their labels at once, FAN is called, and an AWB that is out of date is made again', async () => {
  const product = await shop.addProduct();
  const [paid, ramburs, misspelt] = [
    await shop.buy(product),
    await shop.buy(product, { paymentMethod: 'cash' }),
    await shop.buy(product, { city: 'Clj' }),
  ];
  for (const order of [paid, misspelt]) await shop.pay(order);
  await shop.staff
    .post(`/api/admin/orders/${ramburs.id}/fulfilment`)
    .send({ state: 'confirmed' })
    .expect(200);
  await shop.becomes(misspelt.id, { flags: ['town_unknown'] });

  const page = await staff('/admin/packing', 'en', PHONE);
  await press(page, 'Make AWBs for all');
  await see(page, new RegExp(`Left out.*#${misspelt.id}`));
  await page.getByLabel('Courier for deliveries').selectOption('fan');
  const labels = await downloadedBy(page, /^Make the AWBs \(2\)/);
  for (const { id } of [paid, ramburs]) expect(labels).toContain(shop.couriers.parcelsOf(id)[0].number);
  await page.keyboard.press('Escape');
  await go(page, 'Parcels');
  await see(page, 'comes only when it is asked');
  await expectSoundScreen(page, 'admin-parcels');
  await press(page, 'Order the pickup');
  await confirmDialog(page, 'Order the pickup');
  expect(shop.couriers.fan.pickups).toHaveLength(1);

  await shop.pay(ramburs);
  await go(page, 'Today');
  await press(page, /AWBs to put right/);
  await press(page, `#${ramburs.id}`);
  await see(page, 'The order changed after its AWB was made');
  await expectSoundScreen(page, 'admin-order-awb');
  await press(page, 'Cancel the AWB');
  await confirmDialog(page, 'Cancel the AWB');
  await press(page, 'Make the AWB');
  await downloadedBy(page, 'Make the AWB and its label');
  const made = shop.couriers.parcelsOf(ramburs.id).map(({ state, ramburs: owed }) => [state, owed]);
  expect(made.toSorted(([a], [b]) => a.localeCompare(b))).toEqual([
    ['cancelled', ramburs.total * 100],
    ['created', 0],
  ]);

  await page.goto(`/admin/orders/${misspelt.id}`);
  await press(page, 'Correct the delivery address');
  await page.getByLabel('County').selectOption('Cluj');
  await page.getByLabel('City or sector').fill('cluj n');
  await page.getByRole('option', { name: 'Cluj-Napoca' }).click();
  await confirmDialog(page, 'Save');
  await shop.becomes(misspelt.id, { flags: [] });
});
