import { launch, reservePorts, rigshop, type Launch } from '@rigshop/infra/testing/launch';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
import { expectSoundScreen, LAPTOP, newVisitor, openBrowser, PHONE, press, see } from './browser';

const folder = temporaryFolder();
const DATA_DIR = path.join(folder, 'shop');
let environment: NodeJS.ProcessEnv;
let command: Launch;
let browser: Browser;

const printed = (label: string) => new RegExp(`${label} +(\\S+)`).exec(command.output())?.[1] ?? '';

async function start() {
  command = launch(environment);
  if (!(await command.opened)) throw new Error(command.output());
}

async function stop() {
  command.signal('SIGINT');
  await command.exitCode;
}

beforeAll(async () => {
  const ports = await reservePorts();
  // Nothing listens at the second port, so the live shop does not reach the National Bank.
  environment = {
    DATA_DIR,
    PORT: String(ports.of('shop')),
    BNR_RATES_URL: `http://127.0.0.1:${ports.of('bnr')}`,
    COMPANY_LOOKUP_URL: `http://127.0.0.1:${ports.of('nothing')}`,
  };
  [browser] = await Promise.all([openBrowser(), start()]);
});

afterAll(async () => {
  await browser.close();
  await stop();
  rmSync(folder, { recursive: true });
});

async function signIn(page: Page, address: string) {
  await page.goto(address);
  await page.getByLabel('E-mail').fill(printed('E-mail'));
  await page.getByLabel('Parolă').fill(printed('Password'));
  await press(page, 'Intră în cont');
}

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

async function save(page: Page) {
  await press(page, 'Salvează');
  await page.getByRole('button', { name: 'Renunță la modificări' }).waitFor({ state: 'detached' });
}

function openTab(page: Page, name: string) {
  return page.getByRole('navigation', { name: 'Setări' }).getByRole('link', { name }).click();
}

async function upload(page: Page, label: string, words: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100"><rect width="400" height="100" rx="20" fill="#2563eb"/><text x="200" y="66" font-size="48" font-family="sans-serif" text-anchor="middle" fill="#fff">${words}</text></svg>`;
  const buffer = await sharp(Buffer.from(svg)).png().toBuffer();
  await page
    .getByLabel(`Încarcă: ${label}`)
    .setInputFiles({ name: 'image.png', mimeType: 'image/png', buffer });
  await page.getByRole('img', { name: label }).waitFor();
}

test('an owner fills the settings, imports products, goes live, and ships an order with invoice number 1', async () => {
  const url = printed('Shop');
  const owner = await newVisitor(browser, url, { viewport: LAPTOP });
  const { page } = owner;
  await signIn(page, '/admin/settings');
  await see(page, '7 lucruri mai blochează lansarea.');
  await expectSoundScreen(page, 'settings-launch');

  await press(page, 'Denumirea firmei');
  await fill(page, { CUI: 'ro 14399841', IBAN: 'RO66 BACX' });
  await see(page, 'CUI-ul este incomplet sau are o cifră greșită');
  await see(page, 'Un IBAN românesc are 24 de caractere, iar acesta are 8');
  await fill(page, {
    'Denumirea firmei': 'Firma de Test SRL',
    CUI: 'ro 14399840',
    'Nr. Registrul Comerțului': 'J40/1/2020',
    'Sediul: strada și numărul': 'Strada Testelor 9',
    'Titularul contului': 'Firma de Test SRL',
    Banca: 'Banca de Test',
    'Cod SWIFT': '',
  });
  await see(page, 'Cifra de control a CUI-ului este corectă.');
  await fill(page, { IBAN: 'ro66 bacx 0000 0012 3456 7890' });
  await save(page);

  await openTab(page, 'Magazin');
  await fill(page, {
    'Numele magazinului': 'PC de Test',
    'E-mail': 'shop@test.example',
    Telefon: '0711 111 111',
    'Adresa magazinului': 'Strada Testelor 9, București',
  });
  await page.getByLabel('Afișează anunțul').uncheck();
  await upload(page, 'Sigla de pe site', 'PC de Test');
  await save(page);

  await openTab(page, 'Livrare');
  await fill(page, { 'Taxa de livrare (lei)': '25', 'Supliment pentru expres (lei)': '19,50' });
  await page.request.patch('/api/admin/settings', { data: { delivery: { fee: 30, freeAbove: 9000 } } });
  await press(page, 'Salvează');
  await see(page, 'Taxa de livrare (lei): 30');
  await page.setViewportSize(PHONE);
  await expectSoundScreen(page, 'settings-delivery');
  await page.setViewportSize(LAPTOP);
  await save(page);

  await openTab(page, 'Facturare');
  await fill(page, { 'Seria facturilor': 'pc' });
  await openTab(page, 'Plăți');
  await fill(page, { 'Numele tău pe revolut.me': '' });
  await save(page);
  await openTab(page, 'Facturare nesalvat');
  await save(page);
  await openTab(page, 'Texte și poze');
  await page
    .getByRole('group', { name: 'Titlul principal' })
    .getByLabel('În română')
    .fill('PC-uri <făcute> la noi');
  await fill(page, { Fondator: '' });
  await save(page);
  await openTab(page, 'Legal');
  await upload(page, 'Pictograma SAL', 'Test 1');
  await upload(page, 'Notificarea UE privind garanția', 'Test 2');
  await save(page);
  await openTab(page, 'Lansare');
  await expectSoundScreen(page, 'settings-confirm');
  for (const value of ['Sector 1', 'București', '200']) {
    await press(page, `„${value}” este corect`);
    await page.getByRole('button', { name: `„${value}” este corect` }).waitFor({ state: 'detached' });
  }
  await press(page, 'Trimite un e-mail de probă');
  await see(page, '3 lucruri mai blochează lansarea.');

  await page.goto('/admin/products/import');
  const buffer = Buffer.from(
    'Denumire;Cod;Preț;Stoc\nPC Propriu;P-1;4.999,00;3\nMouse Propriu;M-1;149,99;10\n',
  );
  await page
    .getByLabel('Trage un fișier aici')
    .setInputFiles({ name: 'produse.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Importă 2 produse');
  await see(page, 'Importul s-a încheiat');
  await page.goto('about:blank');

  const backup = path.join(folder, 'backup');
  expect((await rigshop(['go-live', backup, '--yes'], environment)).output).toContain(
    'A shop is already running',
  );
  await stop();
  expect((await rigshop(['go-live', backup, '--yes'], environment)).output).toContain('The shop is live.');
  expect(existsSync(path.join(backup, 'backup.json'))).toBe(true);
  await start();
  expect(command.output()).not.toContain('Demo inbox');

  const visitor = await newVisitor(browser, url, { viewport: PHONE });
  const buyer = visitor.page;
  await buyer.goto('/');
  await see(buyer, 'PC-uri <făcute> la noi');
  await see(
    buyer,
    'Transportul costă 25 lei. Gratuit în București. Gratuit de la 9.000 lei. Livrare expres: +19,50 lei.',
  );
  await buyer.getByRole('banner').getByRole('img', { name: 'PC de Test' }).waitFor();
  await expectSoundScreen(buyer, 'live-home');
  expect(await buyer.locator('a[href="https://reclamatiisal.anpc.ro"] img').count()).toBe(1);
  await buyer.goto('/products');
  await see(buyer, /^2 produse$/);
  await press(buyer, 'PC Propriu');
  await see(buyer, 'Drepturile tale: garanția legală');
  await press(buyer, 'Adaugă în coș');
  await press(buyer, 'Vezi coșul');
  await press(buyer, 'Continuă comanda');
  await fill(buyer, {
    'Nume complet': 'Cumpărător de Test',
    'E-mail': 'buyer@test.example',
    Telefon: '0700000000',
  });
  await buyer.getByLabel('Livrare prin curier').check();
  await buyer.getByLabel('Livrare expres: +19,50 lei, 1 zi lucrătoare').check();
  await buyer.getByLabel('Strada și numărul').fill('Strada Testelor 1');
  await buyer.getByLabel('Județ').selectOption('Cluj');
  await buyer.getByLabel('Localitate').fill('Cluj-Napoca');
  await buyer.getByText('Drepturile tale: garanția legală').click();
  await see(buyer, '5.043,50 lei');
  await expectSoundScreen(buyer, 'live-checkout');
  await press(buyer, 'Comandă cu obligație de plată');
  await see(buyer, 'RO66 BACX 0000 0012 3456 7890');
  const orderId = buyer.url().split('/').at(-1) ?? '';

  await signIn(page, `/admin/orders/${orderId}`);
  await see(page, 'Livrare expres');
  await press(page, 'Înregistrează plata');
  await page.getByLabel('Număr AWB').fill('AWB-1');
  await press(page, 'Marchează ca expediată');
  await see(page, 'Marchează ca livrată');

  await buyer.goto(`/order-confirmation/${orderId}`);
  await see(buyer, /PC-000001/);
  const [download] = await Promise.all([buyer.waitForEvent('download'), press(buyer, 'Descarcă factura')]);
  const pdf = readFileSync(await download.path());
  expect(await pdfText(pdf)).toMatch(
    /Factură PC-000001.+Firma de Test SRL.+RO14399840.+Transport expres.+Total 5\.043,50 lei/s,
  );
  expect(pdf.includes('/Subtype /Image')).toBe(true);
  expect([...owner.problems, ...visitor.problems]).toEqual([]);

  for (const testPage of ['/paypal-test', '/checkout-button-test']) {
    await buyer.goto(testPage);
    await see(buyer, '404 Pagina nu a fost găsită');
  }
  await page.goto('/inbox');
  await see(page, 'Acest magazin nu are căsuță demo');
}, 240_000);
