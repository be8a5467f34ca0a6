import { eventually } from '@rigshop/infra/testing/eventually';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();

test("the owner's morning: change the list, order from each supplier once, and follow an order that is late", async () => {
  const shop = theShop();
  const post = async (path: string, body: object) =>
    (await shop.staff.post(`/api/admin/${path}`).send(body)).body;
  const ordersOf = async (supplierId: number) =>
    (await shop.staff.get(`/api/admin/purchase-orders?supplierId=${supplierId}`)).body;
  const near = await post('suppliers', {
    name: 'Aproape Distribuție SRL',
    email: 'comenzi@aproape.example',
    sellsFromStock: true,
  });
  const far = await post('suppliers', {
    name: 'Berlin Parts GmbH',
    language: 'en',
    currency: 'EUR',
    leadDays: 9,
  });
  const card = await shop.addProduct({ name: 'Placă video Zenit 16 GB', stock: 0, keepInStock: false });
  const drive = await shop.addProduct({ name: 'SSD Zenit 2 TB', stock: 0, keepInStock: false });
  const fan = await shop.addProduct({ name: 'Ventilator Zenit', stock: 1 });
  await shop.addProduct({ name: 'Pastă Zenit', stock: 30 });
  for (const productId of [card, drive, fan]) {
    await post(`suppliers/${near.id}/offers`, { productId, code: `AP-${productId}`, cost: 600, stock: 4 });
    await post(`suppliers/${far.id}/offers`, { productId, code: `BP-${productId}`, cost: 100, stock: 9 });
  }
  const sale = await shop.buy(card);
  await shop.pay(sale);
  await shop.buy(drive);
  await eventually(async () =>
    expect((await shop.staff.get('/api/admin/to-buy')).body.rows).toContainEqual(
      expect.objectContaining({ productId: card, quantity: 1 }),
    ),
  );

  const page = await staff('/admin');
  await press(page, /Products to buy/);
  const group = (name: string) => page.getByRole('region', { name });
  await group(near.name)
    .getByRole('link', { name: `Order #${sale.id}` })
    .waitFor();
  await group('Waiting for payment').getByText('SSD Zenit').waitFor();
  const soldOut = page.getByRole('listitem').filter({ hasText: 'Sold out there' }).first();
  expect(await soldOut.innerText()).not.toContain('arrives');
  await expectSoundScreen(page, 'admin-to-buy');
  const otherTab = await staff('/admin/to-buy', 'ro', PHONE);
  await see(otherTab, 'În așteptarea plății');
  await expectSoundScreen(otherTab, 'admin-to-buy');

  await page.getByRole('searchbox', { name: 'Add a product' }).fill('pasta zenit');
  await press(page, 'Pastă Zenit');
  await page.getByLabel('Supplier: Pastă Zenit').selectOption(String(near.id));
  await page.getByLabel('Unit price without VAT: Pastă Zenit').fill('12,50');
  await page.getByLabel('Quantity: Pastă Zenit').fill('zece');
  await press(page, `Send the order: ${near.name}`);
  await see(page, 'Write a whole number');
  await page.keyboard.type('10');
  await press(page, 'Buy anyway: SSD Zenit');
  await page.getByLabel('Supplier: SSD Zenit').selectOption(String(near.id));
  await page.getByLabel('Order SSD Zenit').uncheck();
  await page.reload();
  await see(page, '2 products · 725,00 lei without VAT');
  await expectSoundScreen(page, 'admin-to-buy-changed');
  await page.getByRole('button', { name: `Send the order: ${near.name}` }).dblclick();
  await see(page, `is being mailed to ${near.name}`);

  await press(otherTab, /^Comandă de la/);
  await see(otherTab, 'tocmai au fost comandate');
  expect(await ordersOf(far.id)).toEqual([]);
  await press(otherTab, /^Comandă de la/);
  await see(otherTab, `pentru ${far.name} nu a plecat pe e-mail`);
  await expectSoundScreen(otherTab, 'admin-to-buy-ordered');
  const [[mailed, ...repeats], [unmailed]] = [await ordersOf(near.id), await ordersOf(far.id)];
  expect([mailed.units, mailed.total, repeats, unmailed.total]).toEqual([11, 725, [], 300]);

  await press(otherTab, unmailed.number);
  const [download] = await Promise.all([otherTab.waitForEvent('download'), press(otherTab, 'PDF')]);
  expect(download.suggestedFilename()).toBe(`Purchase-order-${unmailed.number}.pdf`);
  await expectSoundScreen(otherTab, 'admin-purchase-order');

  await page.getByRole('combobox', { name: 'Search everything' }).fill(mailed.number);
  await page.keyboard.press('Enter');
  await press(page, 'Change the expected day');
  await page
    .getByRole('dialog')
    .getByLabel('Expected')
    .fill(addDays(dayOf(new Date()), -1));
  await confirmDialog(page, 'Save');
  await group('Sending').getByText('Sent', { exact: true }).waitFor();
  await expectSoundScreen(page, 'admin-purchase-order');
  await page.goto('/admin');
  await press(page, /Purchase orders that are late/);
  await see(page, '11 of 11 pcs still to come');
  await expectSoundScreen(page, 'admin-purchase-orders');
  await press(page, mailed.number);
  await press(page, 'Cancel the order');
  await confirmDialog(page, 'Cancel the order');
  await see(page, 'Cancellation to a supplier');
});
