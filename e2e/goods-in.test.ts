import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { addBarcoded, todaysInvoiceXml, uploadInvoice } from '@rigshop/infra/testing/receiving';
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, shopWithVisitors } from './visitors';

const { theShop, staff, visitor } = shopWithVisitors();

const post = async (path: string, body: object) =>
  (await theShop().staff.post(`/api/admin/${path}`).send(body)).body;
const read = async (path: string) => (await theShop().staff.get(`/api/admin/${path}`).expect(200)).body;
const stockOf = async (productId: number) => (await theShop().stockOf(productId)).stock;

/** As a scanner does: wherever the focus is, and without waiting. */
async function scan(page: Page, ...codes: string[]) {
  for (const code of codes) await page.keyboard.type(`${code}\n`);
}

async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return pdfText(await readFile(await file.path()));
}

test("a supplier's invoice is scanned into stock, and serves the order that waited", async () => {
  const shop = theShop();
  const firm = {
    name: 'Zenit Distribuție SRL',
    cui: 'RO91000047',
    street: 'A',
    city: 'Arad',
    county: 'RO-AR',
  };
  const supplier = await post('suppliers', { name: firm.name, cui: firm.cui, sellsFromStock: true });
  const card = await addBarcoded(shop, { name: 'Placă video Zenit 16 GB', needsSerial: true, price: 1999 });
  const paste = await shop.addProduct({ name: 'Pastă Zenit', stock: 0 });
  await post(`suppliers/${supplier.id}/offers`, {
    productId: card.productId,
    code: 'DE-1',
    cost: 1000,
    stock: 4,
  });
  await post(`suppliers/${supplier.id}/offers`, { productId: paste, code: 'DE-2', cost: 20, stock: 50 });
  const sale = await shop.buy(card.productId);
  await shop.pay(sale);
  const purchase = await post('purchase-orders', {
    supplierId: supplier.id,
    lines: [{ productId: card.productId, quantity: 3 }],
  });
  const xml = todaysInvoiceXml({
    number: 'DEX 77',
    supplier: firm,
    items: [
      { name: 'VGA ZENIT 16G', code: 'DE-1', quantity: 2, price: 1000 },
      { name: 'PASTA TERMO BAX 10', code: 'DE-2', quantity: 1, price: 200 },
      { name: 'Ventilator Crivăț 120', code: 'DE-3', quantity: 4, price: 50 },
      { name: 'Transport', quantity: 1, price: 24 },
    ],
  });

  const page = await staff('/admin/receipts');
  await page.getByRole('link', { name: purchase.number }).waitFor();
  const upload = (text: string, name = 'factura.xml') =>
    page
      .getByLabel('Upload a supplier’s invoice')
      .setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });
  await upload('%PDF-1.7', 'factura.pdf');
  await see(page, 'A PDF or a picture of an invoice cannot be read');
  await upload(xml);
  await see(page, 'Lines to match');
  await scan(page, card.gtin, 'ZN-001', 'ZN-002', 'zn 001', 'DE-2', '4006381333931');
  await see(page, '4006381333931 was not counted');
  await page.reload();
  await see(page, 'The serial zn 001 has been scanned already');
  await expectSoundScreen(page, 'admin-receive-invoice');

  const dialog = page.getByRole('dialog');
  await page.getByRole('alert').getByRole('button', { name: 'Match' }).click();
  await dialog.getByText('Pastă Zenit').waitFor();
  expect(await dialog.getByLabel('Pieces in one unit').inputValue()).toBe('');
  await dialog.getByLabel('Pieces in one unit').fill('10');
  await expectSoundScreen(page, 'admin-receive-match');
  await confirmDialog(page, 'Save the match');
  await see(page, 'Pastă Zenit: 10 / 10');
  await press(page, 'Match: Ventilator');
  await press(page, 'Make it a new product');
  await dialog.getByLabel('Selling price').fill('89,90');
  await press(page, 'Add the product');
  await confirmDialog(page, 'Save the match');
  await press(page, 'Match: Transport');
  expect(await dialog.getByLabel('This line is').inputValue()).toBe('charge');
  await confirmDialog(page, 'Save the match');
  await press(page, 'Choose its product');
  await confirmDialog(page, 'Ventilator Crivăț 120');
  await scan(page, '*3');
  await see(page, 'Ventilator Crivăț 120: 3 / 4');
  await page.keyboard.press('Control+Enter');
  await see(page, 'Some scans were not counted');
  await press(page, 'Ignore');
  await page.getByLabel('No more will come').check();
  await expectSoundScreen(page, 'admin-receive-counted');
  await page.keyboard.press('Control+Enter');

  await page.getByRole('link', { name: `Order #${sale.id}` }).waitFor();
  await see(page, `${purchase.number} is still open, so what it lacks (1`);
  await expectSoundScreen(page, 'admin-receipt');
  const nir = await downloaded(page, 'Download the NIR');
  expect(nir).toMatch(/DEX 77.*ZN-001, ZN-002.*2\.020,00.*202,00.*4 3 .1 50,50 151,50/);
  expect([await stockOf(card.productId), await stockOf(paste)]).toEqual([1, 10]);
  expect((await read(`purchase-orders/${purchase.id}`)).outstanding).toBe(1);
  const [fan] = await read('products?search=4006381333931');
  expect(fan).toMatchObject({ name: 'Ventilator Crivăț 120', stock: 3, price: 89.9, published: false });

  await uploadInvoice(
    shop,
    todaysInvoiceXml({
      credits: 'DEX 77',
      supplier: firm,
      items: [{ name: 'Ventilator Crivăț 120', code: 'DE-3', quantity: 1, price: 50 }],
    }),
  );
  await page.goto('/admin');
  await press(page, /credit notes to settle/);
  await see(page, 'Has negative lines');
  await expectSoundScreen(page, 'admin-receipts');
  await page.getByRole('region', { name: 'Invoices to receive' }).getByRole('link').first().click();
  await press(page, 'Settle');
  await dialog.getByLabel('What happened').selectOption('returned');
  await expectSoundScreen(page, 'admin-receive-credit');
  await confirmDialog(page, 'Settle');
  await see(page, 'Nothing on this invoice is left to receive');
  expect(await stockOf(fan.id)).toBe(2);
});

test('a clerk receives a purchase order on a phone and sees no amount, and the owner reverses it', async () => {
  const shop = theShop();
  const supplier = await post('suppliers', { name: 'Cabluri de Probă SA' });
  const drive = await addBarcoded(shop, { name: 'SSD Zenit 2 TB' });
  const cable = await addBarcoded(shop, { name: 'Cablu Zenit' });
  const purchase = await post('purchase-orders', {
    supplierId: supplier.id,
    lines: [{ productId: drive.productId, quantity: 5, cost: 737.37 }],
  });

  const { page } = await visitor('ro', PHONE);
  await page.request.post('/api/admin/session', { data: (await shop.hire('clerk')).credentials });
  const expectNoAmount = async (screen: string) => {
    await expectSoundScreen(page, screen);
    expect(await page.getByRole('main').innerText()).not.toMatch(/737|\d,\d\d\b|\blei\b/);
  };
  await page.goto('/admin/receipts');
  await page.getByRole('link', { name: purchase.number }).waitFor();
  await expectNoAmount('admin-receipts');
  await press(page, purchase.number);
  await page.getByLabel('Numărat: SSD Zenit').focus();
  await scan(page, drive.gtin, drive.gtin, cable.gtin);
  await see(page, 'Cablu Zenit: 1');
  await press(page, 'Încarcă în stoc');
  await see(page, 'Ai numărat mai mult decât se așteaptă');
  await page.getByLabel('Recepționează și bucățile în plus').check();
  await expectNoAmount('admin-receive-order');
  await page.getByRole('button', { name: 'Încarcă în stoc' }).dblclick();
  await see(page, 'Recepționat de');
  await expectNoAmount('admin-receipt');
  expect(await downloaded(page, 'Descarcă NIR-ul')).not.toMatch(/737|1\.474/);
  expect([await stockOf(drive.productId), await stockOf(cable.productId)]).toEqual([2, 1]);

  const owner = await staff(page.url());
  await press(owner, 'Enter the costs');
  await owner.getByLabel('Cablu Zenit').fill('2,50');
  await owner.getByLabel('Exchange rate').fill('5,1');
  await expectSoundScreen(owner, 'admin-receipt-costs');
  await confirmDialog(owner, 'Save');
  await see(owner, '1.487,49');
  await press(owner, 'Reverse the receipt');
  await owner.getByLabel('Reason').fill('Altă firmă');
  await confirmDialog(owner, 'Reverse the receipt');
  await eventually(async () => expect(await stockOf(drive.productId)).toBe(0));
  expect((await read(`purchase-orders/${purchase.id}`)).outstanding).toBe(5);
});
