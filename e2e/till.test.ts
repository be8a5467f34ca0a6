import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { addBarcoded } from '@rigshop/infra/testing/receiving';
import { serialDesk } from '@rigshop/infra/testing/serial-desk';
import { readFile } from 'node:fs/promises';
import type { Locator } from 'playwright-core';
import { expectSoundScreen, LAPTOP, PHONE, see } from './browser';
import { shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();
const { stocked, read } = serialDesk(theShop);

test('a day at the till, from the first scan to the cash book’s sheet, with the keyboard alone', async () => {
  const shop = theShop();
  const cable = await addBarcoded(shop, { name: 'Cablu HDMI 2 m', price: 24.99, stock: 20 });
  const mouse = await addBarcoded(shop, { name: 'Mouse <b> Zefir', sku: 'MS-ZEF', price: 150, stock: 5 });
  await stocked(['GV24-000117']);
  const page = await staff('/admin/till', 'ro');
  const { keyboard } = page;
  const dialog = page.getByRole('dialog');
  const lines = page.getByRole('list', { name: 'Coș' }).getByRole('listitem');
  async function look(name: string) {
    for (const size of [PHONE, LAPTOP]) {
      await page.setViewportSize(size);
      await expectSoundScreen(page, `admin-${name}`);
    }
  }
  async function tabTo(control: Locator) {
    await control.waitFor();
    for (let tabs = 0; tabs < 80 && !(await control.evaluate((it) => it.matches(':focus'))); tabs++)
      await keyboard.press('Tab');
  }
  async function open(name: string) {
    await tabTo(page.getByRole('button', { name }).or(page.getByRole('link', { name })).first());
    await keyboard.press('Enter');
  }
  /** Types into one field after another, and sends the form. */
  async function fill(...values: string[]) {
    for (const [at, value] of values.entries()) {
      if (at > 0) await keyboard.press('Tab');
      await keyboard.type(value);
    }
    await keyboard.press('Enter');
  }
  async function pay(key: string, total: string) {
    await keyboard.press(key);
    await dialog.getByText(total).first().waitFor();
  }
  await see(page, 'Bonul fiscal se emite tot de la casa de marcat');

  // The first lookup never answers, so all that follows waits behind it, and has to outlast the reload.
  await page.route('**/till-scans?*', () => {}, { times: 1 });
  await keyboard.type(`${cable.gtin}\n+ms-zef\n4006381333931\ngv24 000117\n${cable.gtin}\n`);
  await page.reload();
  await see(page, '3 × 24,99');
  expect((await lines.allInnerTexts()).map((text) => text.split(' ')[0])).toEqual([
    'Cablu',
    'Mouse',
    'Placa',
  ]);
  await see(page, '„4006381333931” nu este un produs');
  await keyboard.press('ArrowDown');
  await keyboard.press('F3');
  await fill('140,50', 'Cutie desfăcută');
  await keyboard.press('F4');
  await fill('Montaj', '30');
  await see(page, '1.245,47');
  await look('till');
  await pay('F9', 'nu a ajuns în coș');
  await keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await keyboard.press('Escape');

  await pay('F9', '1.245,47');
  await fill('200', '1.000');
  await see(page, 'Lipsesc 45,47');
  await keyboard.press('Shift+Tab');
  await keyboard.type('250');
  await dialog.getByText('4,53').waitFor();
  expect(await dialog.innerText()).not.toContain('Lipsesc');
  await look('till-paying');
  // The sale goes through, and its reply is lost.
  await page.route(
    '**/till-sales?*',
    async (route) => route.fulfill({ response: await route.fetch(), status: 408 }),
    { times: 1 },
  );
  await fill('', '', '41');
  await see(page, 'Nu se știe dacă vânzarea s-a înregistrat');
  await page.reload();
  await see(page, 'Trimite din nou');
  await keyboard.press('F9');
  await see(page, 'Vândut');
  await see(page, '4,53');
  await look('till-sold');
  expect(await read('orders')).toMatchObject([
    { total: 1245.47, amountPaid: 1245.47, fulfilmentState: 'picked_up' },
  ]);

  await keyboard.type('zefir\n');
  await see(page, 'Rezultate pentru „zefir”');
  await look('till-choices');
  await keyboard.press('Enter');
  await keyboard.type(`${cable.gtin}\n`);
  await keyboard.press('Delete');
  await keyboard.press('F2');
  await fill('2');
  await keyboard.press('F8');
  await tabTo(dialog.getByRole('checkbox'));
  await keyboard.press('Space');
  await tabTo(dialog.getByLabel('CUI'));
  await keyboard.type('90000022');
  await page.waitForFunction(() => document.querySelector<HTMLInputElement>('[name="company.name"]')?.value);
  await look('till-invoice');
  await keyboard.press('Enter');
  await dialog.waitFor({ state: 'detached' });
  await pay('F10', '300');
  await fill('4006381333931');
  await see(page, 'Acesta este un cod de bare');
  await keyboard.press('ControlOrMeta+A');
  await fill('42');
  await see(page, 'Descarcă factura');
  const [invoice] = await Promise.all([page.waitForEvent('download'), keyboard.press('F7')]);
  expect(await pdfText(await readFile(await invoice.path()))).toContain('Achitată cu bonul fiscal nr. 42');
  expect((await shop.stockOf(mouse.productId)).stock).toBe(2);

  await page.goto('/admin');
  await open('Registrul de casă nu are sold inițial');
  await tabTo(page.getByLabel('Sold inițial'));
  await look('cash-book-start');
  await fill('300');
  await open('Altă plată');
  await tabTo(dialog.getByLabel('Suma'));
  await fill('400', 'Foaie de vărsământ 7', 'Depunere la bancă');
  await see(page, '145,47');
  await look('cash-book');
  await open('Închide ziua');
  await tabTo(dialog.getByLabel('Numărul raportului Z'));
  await fill('318', '245,47', '1300', '145');
  await dialog.getByText('−0,47').waitFor();
  await look('cash-book-closing');
  await tabTo(dialog.getByLabel('De ce diferă sumele'));
  await fill('Rest rotunjit');
  await see(page, 'Fila nr. 1');
  await look('cash-book-closed');
  await open('Zile închise');
  await see(page, 'Cu diferențe');
  await look('cash-book-days');
  const [sheet] = await Promise.all([page.waitForEvent('download'), open('PDF')]);
  if (process.env.SCREENSHOTS) await sheet.saveAs(`${__dirname}/screenshots/cash-book.pdf`);
  expect(await pdfText(await readFile(await sheet.path()))).toContain('145,00 lei');
});

test('a duplicated tab makes a sale of its own, even of the same basket', async () => {
  const { productId, gtin } = await addBarcoded(theShop(), { price: 19, stock: 3 });
  const page = await staff('/admin/till', 'ro');
  async function sellOne() {
    await page.getByRole('main').getByRole('textbox').fill(gtin);
    await page.keyboard.press('Enter');
    await page.getByRole('list', { name: 'Coș' }).waitFor();
    await page.keyboard.press('F10');
    await page.getByRole('dialog').getByText('19').first().waitFor();
    await page.keyboard.press('Enter');
    await see(page, 'Vândut');
  }
  await sellOne();
  const copied = await page.evaluate(() => sessionStorage.getItem('rigshop.till') ?? '');
  await sellOne();
  await page.evaluate((store) => sessionStorage.setItem('rigshop.till', store), copied);
  await page.reload();
  await sellOne();
  expect((await theShop().stockOf(productId)).stock).toBe(0);
});
