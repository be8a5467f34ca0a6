import { eventually } from '@rigshop/infra/testing/eventually';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, go, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors(undefined, { PRICE_LIST_SOURCES: '127.0.0.1' });

const LIST = [
  'Nord Distribuție SRL - ofertă parteneri;;;;;;',
  ';;;;;;',
  'Cod articol;Denumire;EAN;Producător;Disponibilitate;PD2;Preț recomandat',
  'PLĂCI VIDEO;;;;;;',
  'ND-001;"Placă video Zenit 16 GB; OC";5941000000018;Zenit;>10;2.450,00 lei;3.499,00',
  'ND-002;Sursă Zenit 850 W;;Zenit;în stoc;412,50;599,00',
  'ND-003;Tastatură Vârtej TKL;5941000000025;Vârtej;7 buc;189,9;279,00',
  'ND-004;Mouse Vârtej Air;;Vârtej;la comandă;99;149,00',
  'ND-005;Scaun Vârtej Pro;;Vârtej;3;la cerere;',
  '',
].join('\r\n');

const read = async (path: string) => (await theShop().staff.get(`/api/admin/${path}`).expect(200)).body;
const upload = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Oferta-Nord.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test("the owner adds a supplier, maps and applies its list, and picks the shop's new products", async () => {
  const shop = theShop();
  const card = await shop.addProduct({ name: 'Placă video Zenit', gtin: '5941000000018', price: 3399 });
  const supply = await shop.addProduct({ name: 'Sursă modulară Zenit', price: 579 });
  const page = await staff('/admin');
  await go(page, 'Suppliers');
  await see(page, 'Distribuitor Exemplu SRL');
  await expectSoundScreen(page, 'admin-suppliers');
  await press(page, 'New supplier');
  await page.getByLabel('Name', { exact: true }).fill('Nord Distribuție SRL');
  await page.getByLabel('CUI, or').fill('90000014');
  await eventually(async () => expect(await page.getByLabel('Address').inputValue()).not.toBe(''));
  await page.getByLabel('Sell from this supplier’s stock').check();
  await expectSoundScreen(page, 'admin-supplier-form');
  await confirmDialog(page, 'Save');
  await press(page, 'Upload a list');
  const [supplier] = await read('suppliers?search=nord');
  expect(supplier).toMatchObject({ cui: '90000014', sellsFromStock: true });

  await upload(page, LIST);
  await see(page, 'No column was recognised as the cost');
  await page.getByLabel('Column 6: PD2').selectOption('cost');
  await see(page, 'For your products: 1. Not in the shop: 3.');
  await expectSoundScreen(page, 'admin-price-list');
  expect(await read(`suppliers/${supplier.id}/offers`)).toEqual([]);
  await press(page, 'Apply the list');
  await see(page, 'The list is applied');
  await expectSoundScreen(page, 'admin-price-list-applied');
  await press(page, 'Pick new products');

  await press(page, 'Link: Sursă Zenit');
  await page.getByRole('searchbox', { name: 'Search your products' }).fill('sursa modulara zenit');
  await confirmDialog(page, /^Sursă modulară Zenit/);
  await page.getByLabel('Select Tastatură Vârtej').check();
  await expectSoundScreen(page, 'admin-supplier');
  await press(page, 'Make products');
  await page.getByLabel('Markup where').fill('25');
  await confirmDialog(page, 'Make products');
  await see(page, '1 product was made');
  const offers = await read(`suppliers/${supplier.id}/offers`);
  expect(offers).toMatchObject([
    { productId: card, cost: 2450, stock: 11 },
    { productId: supply, cost: 412.5, stock: 1 },
    { productName: 'Tastatură Vârtej TKL', cost: 189.9, stock: 7 },
    { productId: null, cost: 99, stock: 0 },
  ]);

  await press(page, 'See the products');
  await press(page, 'Set an offer by hand');
  await page.getByRole('dialog').getByLabel('Supplier').selectOption({ label: 'Distribuitor Exemplu SRL' });
  await page.getByLabel('Cost without VAT (lei)').fill('185,50');
  await confirmDialog(page, 'Save');
  await expectSoundScreen(page, 'admin-product-offers');
  expect(await read(`products/${offers[2].productId}/offers`)).toMatchObject([
    { cost: 185.5, byHand: true },
    { cost: 189.9 },
  ]);

  const phone = await staff(`/admin/suppliers/${supplier.id}/price-list`, 'ro', PHONE);
  await upload(phone, LIST.replace('ofertă parteneri', 'prețuri în EUR').replace(' lei', ''));
  await see(phone, 'Lista nu poate fi aplicată așa');
  expect(await phone.getByRole('button', { name: 'Aplică lista' }).count()).toBe(0);
  await press(phone, 'Alege alt fișier');
  await upload(phone, LIST.slice(0, LIST.indexOf('ND-003')).replace('412,50', '420'));
  await see(phone, 'ar fi retrase: 2 din 4');
  expect(await phone.getByRole('button', { name: 'Aplică lista' }).isDisabled()).toBe(true);
  await expectSoundScreen(phone, 'admin-price-list');
  await phone.getByLabel('Am verificat').check();
  await press(phone, 'Aplică lista');
  await press(phone, 'Vezi ofertele');
  await see(phone, '420,00 lei');
  expect(await read(`suppliers/${supplier.id}/offers`)).toHaveLength(2);

  await page.getByRole('combobox', { name: 'Search everything' }).fill('nord distributie');
  await page.keyboard.press('Enter');
  await press(page, 'Edit');
  await page.getByLabel('Currency of its prices').selectOption('USD');
  await page.getByLabel('Lei for 1 USD').fill('4,3512');
  await confirmDialog(page, 'Save');
  await see(page, '1 USD = 4,3512 lei');
  await expectSoundScreen(page, 'admin-supplier-overview');
});

test('a list at an address is previewed first, and shows on Today when a later one is refused', async () => {
  let list = 'Cod;Denumire;Preț\r\nA;Cablu HDMI 2 m;10\r\nB;Cablu USB-C;12\r\n';
  const server = createServer((_request, response) => response.end(list));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const { id } = (await theShop().staff.post('/api/admin/suppliers').send({ name: 'Cabluri Sud SRL' }))
      .body;
    const page = await staff(`/admin/suppliers/${id}`, 'ro', PHONE);
    await press(page, 'Preia automat');
    await page
      .getByLabel('Adresa listei')
      .fill(`http://127.0.0.1:${(server.address() as AddressInfo).port}/lista.csv`);
    await confirmDialog(page, 'Salvează');
    await press(page, 'Preia și verifică');
    await press(page, 'Aplică lista');
    await press(page, 'Vezi ofertele');

    list = 'Cod;Denumire;Preț\r\n';
    await press(page, 'Schimbă preluarea');
    await confirmDialog(page, 'Salvează');
    await eventually(async () => expect((await read(`suppliers/${id}`)).listFailed).toBe(true));
    await page.goto('/admin');
    await press(page, /Liste de prețuri neaplicate/);
    await see(page, 'Listă neaplicată');
    await expectSoundScreen(page, 'admin-suppliers');
    await press(page, 'Cabluri Sud SRL');
    await see(page, 'Lista nu are niciun rând');
    await see(page, 'Cablu HDMI 2 m');
    await expectSoundScreen(page, 'admin-supplier');
  } finally {
    server.close().closeAllConnections();
  }
});
