import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expectSoundAtBothWidths, PHONE, press, see } from './browser';
import { confirmDialog, go, shopWithVisitors } from './visitors';

const { theShop, staff, visitor } = shopWithVisitors();

const post = async (path: string, body: object) =>
  (await theShop().staff.post(`/api/admin/${path}`).send(body)).body;

async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await file.path());
}

test('the owner sees what a sale earned, a clerk counts the shelf, and the stock is valued', async () => {
  const shop = theShop();
  const category = (await post('categories', { name: 'Depozit' })).slug;
  const name = 'Placă video Nova RTX 5070 Ti Gaming OC White Edition, 16 GB GDDR7';
  const card = await shop.addProduct({ name, sku: 'GPU-1', price: 4840, stock: 0, category });
  const cable = await shop.addProduct({ name: 'Cablu <HDMI>', sku: 'CB-1', price: 60.5, stock: 9, category });
  const supplierId = (await post('suppliers', { name: 'Distribuitor SRL', cui: '12345674' })).id;
  await post('goods-receipts', { supplierId, lines: [{ productId: card, quantity: 6, unitCost: 3333.33 }] });
  const sale = await shop.buy(card);
  shop.providers.choose(await shop.startPayment(sale, 'revolutpay'), 'approve');
  await shop.becomes(sale.id, { status: 'completed' });
  const cart = orderFor(
    [
      [card, 1],
      [cable, 2],
    ],
    { paymentMethod: 'cash' },
  );
  const mixed = (await shop.guest().post('/api/orders').send(cart)).body.order;
  for (const { id } of [sale, mixed])
    await post(`orders/${id}/fulfilment`, { state: 'shipped', courier: 'Cargus' });
  await eventually(async () => expect((await shop.stockOf(cable)).sold).toBe(2));
  const waiting = await shop.buy(card, {}, 3);

  const owner = await staff(`/admin/orders/${sale.id}`);
  await owner.getByRole('region', { name: 'What it earned' }).getByText('666,26 lei').waitFor();
  await see(owner, 'The courier’s price is not known');
  expect(await owner.getByText('The card fee is not known').count()).toBe(0);
  await expectSoundAtBothWidths(owner, 'admin-order-margin');
  await go(owner, 'Today');
  await see(owner, 'on 98% of the sales');
  await expectSoundAtBothWidths(owner, 'admin-today-margin');
  await press(owner, 'See the profit report');
  await see(owner, `#${mixed.id}`);
  await expectSoundAtBothWidths(owner, 'admin-profit');
  await press(owner, 'See which products');
  await see(owner, 'Cablu <HDMI>');
  expect(String(await downloaded(owner, 'Download the spreadsheet'))).toContain('Cablu <HDMI>;2;');

  const { page: clerk } = await visitor('ro', PHONE);
  await clerk.request.post('/api/admin/session', { data: (await shop.hire('clerk')).credentials });
  await clerk.goto('/admin/stocktakes');
  await press(clerk, 'Începe un inventar');
  await clerk.getByLabel('Ce se inventariază').selectOption(category);
  await confirmDialog(clerk, 'Începe un inventar');
  await clerk.getByLabel('Scanează un cod').focus();
  await clerk.keyboard.type('GPU-1\nALTCEVA\ngpu-1\n');
  await see(clerk, 'GDDR7: 2 buc.');
  await see(clerk, '„ALTCEVA” nu s-a numărat');
  await clerk.keyboard.type('CB-1\n*7\n');
  await see(clerk, 'Cablu <HDMI>: 7 buc.');
  await clerk.keyboard.type('CB-1\n*3\n');
  await clerk.getByRole('dialog', { name: 'Cablu <HDMI>' }).getByRole('button', { name: 'Închide' }).click();
  await see(clerk, 'Cablu <HDMI>: 8 buc.');
  await clerk.getByLabel('Sau caută un produs').fill('CB-1');
  await press(clerk, 'Cablu <HDMI>');
  await clerk.keyboard.type('8');
  await confirmDialog(clerk, 'Salvează cantitatea');
  await see(clerk, 'Lipsește 1 bucată rezervată');
  await expectSoundAtBothWidths(clerk, 'admin-stocktake');
  await press(clerk, 'Încheie inventarul');
  await confirmDialog(clerk, 'Încheie inventarul');
  await see(clerk, `#${waiting.id}`);
  const list = await pdfText(await downloaded(clerk, 'Descarcă lista'));
  expect(list).toMatch(/Listă de inventariere\s+nr\. 1/);
  expect(list + (await clerk.locator('main').innerText())).not.toMatch(
    /333,33|666,6|(?<!Capital social 200 )lei/,
  );

  await go(owner, 'Stocktakes');
  await see(owner, 'Stocktake no. 1');
  await expectSoundAtBothWidths(owner, 'admin-stocktakes');
  await press(owner, 'Stocktake no. 1');
  await see(owner, '−6.666,66 lei');
  await expectSoundAtBothWidths(owner, 'admin-stocktake-finished');
  expect(await pdfText(await downloaded(owner, 'Download the differences'))).toMatch(/Minusuri\s+6\.666,66/);
  await go(owner, 'Stock value');
  await owner.getByLabel('Category').selectOption(category);
  await see(owner, 'of 2 products');
  await owner.getByRole('row', { name }).getByText('6.666,66 lei').waitFor();
  await expectSoundAtBothWidths(owner, 'admin-stock-value');
});
