import { ENCODINGS } from '@rigshop/infra/testing/encodings';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expectSoundScreen, LAPTOP, PHONE, press, see } from './browser';
import { confirmDialog, go, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();

const OWN_PRODUCTS = [
  'Lista mea de prețuri',
  '',
  'Denumire;Cod;Preț;În depozit;Categorie;Descriere',
  'Placă video Vârtej 12 GB;PV-12;2.499,99 lei;5;Plăci video;<h3>Răcire</h3><p>Trei <b>ventilatoare</b>.</p><ul><li>12 GB</li><li>2,5 sloturi</li></ul>',
  'Scaun Șoim;SC-1;899;2;Mobilier > Scaune;',
  'Covoraș;CV-1;la cerere;9;;',
].join('\r\n');

/** The picture at the other width is taken only for a person to look at. */
async function expectSoundAtBothWidths(page: Page, name: string) {
  await expectSoundScreen(page, name);
  const size = page.viewportSize() ?? LAPTOP;
  if (!process.env.SCREENSHOTS) return;
  await page.setViewportSize(size.width === PHONE.width ? LAPTOP : PHONE);
  await expectSoundScreen(page, name);
  await page.setViewportSize(size);
}

test("on a phone, in Romanian, an owner replaces the demo catalogue with Excel's CSV", async () => {
  const page = await staff('/admin/products/import', 'ro', PHONE);
  // The product's page has the same drop zone, and is always scanned.
  if (process.env.SCREENSHOTS) await expectSoundAtBothWidths(page, 'catalogue-import');
  await page.getByLabel('Trage un fișier').setInputFiles({
    name: 'Produse 2027.csv',
    mimeType: 'text/csv',
    buffer: ENCODINGS['Windows-1250'](OWN_PRODUCTS),
  });
  await see(page, 'Aceste coloane nu au fost citite: În depozit');
  await page.getByLabel('Coloana 4').selectOption('stock');
  await see(page, '5 buc.');
  await expectSoundAtBothWidths(page, 'catalogue-preview');

  await press(page, 'Importă 2 produse');
  await see(page, 'Importul s-a încheiat');
  const [errors] = await Promise.all([page.waitForEvent('download'), press(page, 'Descarcă erorile')]);
  expect(readFileSync(await errors.path(), 'utf8')).toContain('"6";"În coloana Preț, „la cerere”');
  if (process.env.SCREENSHOTS) await expectSoundAtBothWidths(page, 'catalogue-imported');
  await press(page, 'Arhivează produsele demo');
  await confirmDialog(page, 'Arhivează');
  await press(page, 'Vezi produsele');
  await see(page, 'Scaun Șoim');
  expect((await theShop().guest().get('/api/products?sort=price-asc')).body).toMatchObject([
    { name: 'Scaun Șoim', price: 899 },
    { name: 'Placă video Vârtej 12 GB', price: 2499.99 },
  ]);

  await go(page, 'Categorii');
  await press(page, 'Modifică Scaune');
  await page.getByLabel('Denumire, în engleză').fill('Chairs');
  await confirmDialog(page, 'Salvează');
  expect((await theShop().guest().get('/api/products?search=chairs')).body).toHaveLength(1);
  await expectSoundAtBothWidths(page, 'catalogue-categories');
});

test("a product is made, pictured and restocked, and its open form undoes neither a sale nor a colleague's price", async () => {
  const shop = theShop();
  const page = await staff('/admin/products/new');
  await page.getByLabel('Name', { exact: true }).fill('Carcasă Zefir');
  await page
    .getByLabel('Description', { exact: true })
    .fill(
      '<h3>Aer</h3><p>Trei <b>ventilatoare</b>.</p><ul><li>Sticlă</li><li>Filtre</li></ul><table><tr><th>Masă<td>7 kg</table>',
    );
  await page.getByLabel('Price (lei').fill('1.299,90');
  await page.getByLabel('Stock (empty').fill('5');
  await page.getByLabel('Kind of part').selectOption('case');
  await page.getByLabel('Micro-ATX').check();
  await page.getByLabel('Longest graphics card').fill('330,5');
  await press(page, 'Add a specification');
  await page.getByLabel('Specification 1', { exact: true }).fill('Cooling');
  await page.getByLabel('Value 1').fill('3 × 120 mm');
  await press(page, 'Create the product');
  await see(page, 'Free to sell');
  const id = Number(/\d+$/.exec(page.url()));

  const photos = ['product', 'home'].map((name) => `${__dirname}/../docs/images/${name}.jpg`);
  await page.getByLabel('Drop images').setInputFiles(photos);
  await press(page, 'Describe: image 2');
  await page.getByLabel('What it shows', { exact: true }).fill('Din față');
  await confirmDialog(page, 'Save');
  await press(page, 'Move earlier: image 2');
  await page.locator('ol li:first-child').getByAltText('Din față').waitFor();

  await press(page, /^Stocktake$/);
  await page.getByLabel('Units on the shelf').fill('6');
  const order = await shop.buy(id, {}, 3);
  await shop.staff.patch(`/api/admin/products/${id}`).send({ price: 1250, warrantyMonths: 36 }).expect(200);
  await confirmDialog(page, 'Record');
  await page.getByLabel('Price (lei').fill('1199');
  await press(page, 'Save$');
  await see(page, 'Someone else changed this meanwhile: Price.');
  await expectSoundAtBothWidths(page, 'catalogue-product');
  await press(page, 'Save mine');
  await eventually(async () =>
    expect((await shop.staff.get(`/api/admin/products/${id}`)).body).toMatchObject({
      price: 1199,
      stock: 3,
      warrantyMonths: 36,
      specifications: { cooling: '3 × 120 mm' },
      attributes: { kind: 'case', boardFormFactors: ['Micro-ATX'], maxGpuLengthMm: 330.5 },
    }),
  );

  // Until the form has heard that, leaving it would ask about unsaved changes.
  await page.locator('form [data-active=false]').waitFor();
  await press(page, 'See it in the shop');
  await page.getByRole('heading', { name: 'Aer' }).waitFor();
  await press(page, 'Carcasă Zefir, 2 / 2');
  await expectSoundAtBothWidths(page, 'catalogue-in-shop');
  await page.goBack();

  await go(page, 'Stock');
  await press(page, 'Delivery in');
  await page.getByLabel('Add a product').fill('zefir');
  await page.getByRole('dialog').getByRole('button', { name: 'Carcasă Zefir' }).click();
  await page.getByLabel('Units: Carcasă Zefir').fill('10');
  await confirmDialog(page, 'Record');
  await see(page, '13 free');
  if (process.env.SCREENSHOTS) await expectSoundAtBothWidths(page, 'catalogue-stock');

  await go(page, 'Products');
  await page.getByLabel('Select Carcasă Zefir').check();
  await expectSoundAtBothWidths(page, 'catalogue-list');
  await press(page, 'Change the selection');
  await page.getByLabel('Change', { exact: true }).selectOption('archived');
  await confirmDialog(page, 'Apply');
  await shop.guest().get(`/api/products/${id}`).expect(404);

  await shop.pay(order);
  expect((await order.buyer.get(`/api/orders/${order.id}`)).body.items).toMatchObject([
    { name: 'Carcasă Zefir' },
  ]);
  await eventually(async () => {
    const { body, headers } = await order.buyer.get(`/api/invoice/download/${order.id}`).expect(200);
    expect(headers['content-disposition']).toContain('Invoice');
    expect(await pdfText(body)).toContain('Carcasă Zefir');
  });
});
