import { launch, reservePorts, type Launch } from '@rigshop/infra/testing/launch';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { readFileSync, rmSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { expectSoundScreen, LAPTOP, newVisitor, openBrowser, PHONE, press, see } from './browser';

const DATA_DIR = temporaryFolder();
let command: Launch;
let browser: Browser;
let url: string;

/** The shop is started by the command itself, and used with only what it prints. */
const printed = (label: string) => new RegExp(`${label} +(\\S+)`).exec(command.output())?.[1] ?? '';

beforeAll(async () => {
  command = launch({ DATA_DIR, PORT: String((await reservePorts()).of('shop')) });
  browser = await openBrowser();
  if (!(await command.opened)) throw new Error(command.output());
  url = printed('Shop');
});

afterAll(async () => {
  await browser.close();
  command.signal('SIGINT');
  await command.exitCode;
  rmSync(DATA_DIR, { recursive: true });
});

async function downloadedText(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return pdfText(readFileSync(await download.path()));
}

test('in Romanian on a laptop: a transfer is paid and shipped, and its invoice arrives by mail', async () => {
  const { page, problems } = await newVisitor(browser, url, { viewport: LAPTOP });
  await page.goto('/');
  await expectSoundScreen(page, 'home');
  await press(page, 'Toate produsele');
  await see(page, /^\d+ de produse$/);
  await expectSoundScreen(page, 'products');
  await press(page, 'Quantum Vector');
  await see(page, 'Specificații');
  await expectSoundScreen(page, 'product');
  await press(page, 'Adaugă în coș');
  await press(page, 'Vezi coșul');
  await see(page, '7.359 lei');
  await expectSoundScreen(page, 'cart');

  await press(page, 'Continuă comanda');
  await press(page, 'Comandă cu obligație de plată');
  await see(page, 'Scrie numele complet');
  await page.getByLabel('Nume complet').fill('Cumpărător Șțăîâ');
  await page.getByLabel('E-mail').fill('Cumparator@Test.example');
  await page.getByLabel('Telefon').fill('0700 000 000');
  await page.getByLabel('Livrare prin curier').check();
  await page.getByLabel('Strada și numărul').fill('Strada Testelor 1');
  await page.getByLabel('Județ').selectOption('Cluj');
  await page.getByLabel('Localitate').fill('Cluj-Napoca');
  await page.reload();
  await see(page, '7.359 lei');
  await expectSoundScreen(page, 'checkout');
  await press(page, 'Comandă cu obligație de plată');

  await see(page, 'RO49 AAAA 1B31 0075 9384 0000');
  const orderId = page.url().split('/').at(-1) ?? '';
  await expectSoundScreen(page, 'bank-transfer');
  await press(page, 'Am făcut transferul');
  await see(page, 'Plată anunțată');
  await expectSoundScreen(page, 'confirmation');
  expect(await downloadedText(page, 'Descarcă proforma')).toContain('Acesta nu este un document fiscal');

  const owner = await newVisitor(browser, url, { viewport: LAPTOP });
  await owner.page.goto(printed('Back office'));
  await owner.page.getByLabel('E-mail').fill(printed('E-mail'));
  await owner.page.getByLabel('Parolă').fill(printed('Password'));
  await expectSoundScreen(owner.page, 'sign-in');
  await press(owner.page, 'Intră în cont');
  await press(owner.page, /^Comenzi$/);
  await see(owner.page, 'Cumpărător Șțăîâ');
  await expectSoundScreen(owner.page, 'admin-orders');
  await press(owner.page, `#${orderId}`);
  await see(owner.page, 'Rest de plată');
  await expectSoundScreen(owner.page, 'admin-order');
  await press(owner.page, 'Înregistrează plata');
  await owner.page.getByLabel('Număr AWB').fill('AWB-123');
  await press(owner.page, 'Marchează ca expediată');
  await see(owner.page, 'Marchează ca livrată');
  await see(page, 'AWB-123');

  await page.goto(`${printed('Demo inbox')}?to=cumparator@test.example`);
  await see(page, `Am primit comanda ta #${orderId}`);
  await see(page, `Comanda #${orderId} a fost expediată`);
  await press(page, new RegExp(`Factura DEMO-00000\\d pentru comanda #${orderId}`));
  await page.frameLocator('iframe').getByText('Găsești factura atașată').waitFor();
  await expectSoundScreen(page, 'inbox');
  const invoice = await downloadedText(page, `Invoice-${orderId}.pdf`);
  expect(invoice).toMatch(/Factură DEMO-00000\d/);
  expect(invoice).toContain('Cumpărător Șțăîâ Strada Testelor 1, Cluj-Napoca, Cluj');
  expect(invoice).toMatch(/Quantum Vector .*timbru verde.* 1 6\.032,23 6\.032,23 21% 1\.266,77 7\.299,00/i);
  expect(invoice).toContain('Total 7.359,00 lei');
  expect([...problems, ...owner.problems]).toEqual([]);
}, 180_000);

test('in English on a phone: a cash order is paid at the counter, and opened from its mail elsewhere', async () => {
  const { page, problems } = await newVisitor(browser, url, { viewport: PHONE });
  await page.goto('/?lang=en');
  await see(page, 'Your next PC, ready to play.');
  await expectSoundScreen(page, 'home');
  await page.getByLabel('Menu').click();
  await press(page, 'Products');
  await page.getByLabel('Search products').fill('TASTATURA keychron');
  await page.keyboard.press('Enter');
  await see(page, /^1 product$/);
  await expectSoundScreen(page, 'products');
  await press(page, 'Keychron K2');
  await see(page, 'Specifications');
  await expectSoundScreen(page, 'product');
  await press(page, 'Add to cart');
  await press(page, 'Cart, 1 item');
  await press(page, 'One more');
  await see(page, '958 lei');
  await expectSoundScreen(page, 'cart');

  await press(page, 'Go to checkout');
  await page.getByLabel('Full name').fill('Test Buyer');
  await page.getByLabel('E-mail').fill('buyer@test.example');
  await page.getByLabel('Phone').fill('0700000000');
  await page.getByLabel('Street and number').fill('Strada Testelor 2');
  await page.getByLabel('County').selectOption('București');
  await page.getByLabel('Sector', { exact: true }).selectOption('Sector 3');
  await page.getByLabel('I am buying for a company').check();
  await page.getByLabel('Company name').fill('Firma de Test SRL');
  await page.getByLabel('CUI').fill('ro 12345674');
  await page.getByLabel('Pay at the counter').check();
  await expectSoundScreen(page, 'checkout');
  await page.getByRole('button', { name: 'Order with obligation to pay' }).dblclick();
  await see(page, 'Thank you for your order');
  const orderId = page.url().split('/').at(-1) ?? '';
  await expectSoundScreen(page, 'confirmation');

  const owner = await newVisitor(browser, url, { viewport: PHONE });
  await owner.page.goto('/admin/orders?search=firma+de+test&lang=en');
  await owner.page.getByLabel('E-mail').fill(printed('E-mail'));
  await owner.page.getByLabel('Password').fill(printed('Password'));
  await expectSoundScreen(owner.page, 'sign-in');
  await owner.page.keyboard.press('Enter');
  await see(owner.page, 'Test Buyer');
  expect(await owner.page.getByRole('link', { name: /^#\d{8}$/ }).allTextContents()).toEqual([`#${orderId}`]);
  await expectSoundScreen(owner.page, 'admin-orders');
  await press(owner.page, `#${orderId}`);
  await see(owner.page, 'Outstanding');
  await expectSoundScreen(owner.page, 'admin-order');
  await press(owner.page, 'Record the payment');
  await see(owner.page, 'A sale at the counter needs the number of its fiscal receipt');
  await owner.page.getByLabel('Fiscal receipt number').fill('0042');
  await press(owner.page, 'Record the payment');
  await see(owner.page, 'Fiscal receipt 0042');
  await press(owner.page, 'Mark as picked up');
  await see(owner.page, /^Picked up$/);

  const elsewhere = await newVisitor(browser, url, { viewport: PHONE });
  await elsewhere.page.goto(`/order-confirmation/${orderId}?lang=en`);
  await see(elsewhere.page, 'Order Not Found');
  await elsewhere.page.goto('/inbox?to=buyer@test.example');
  await press(elsewhere.page, `We have received your order #${orderId}`);
  const link = elsewhere.page.frameLocator('iframe').getByRole('link', { name: 'View the order' });
  await link.waitFor();
  await expectSoundScreen(elsewhere.page, 'inbox');
  const [opened] = await Promise.all([elsewhere.page.context().waitForEvent('page'), link.click()]);
  await see(opened, /Invoice DEMO-00000\d/);
  const invoice = await downloadedText(opened, 'Download the invoice');
  expect(invoice).toContain('Firma de Test SRL Strada Testelor 2, Sector 3, București CUI RO12345674');
  expect(invoice).toContain('Total 898,00 lei');
  expect([...problems, ...owner.problems, ...elsewhere.problems]).toEqual([]);
}, 180_000);
