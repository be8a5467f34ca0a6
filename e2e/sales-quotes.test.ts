import type { Product } from '@rigshop/contracts/catalog';
import type { InboxMail } from '@rigshop/contracts/inbox';
import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expectSoundAtBothWidths, expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();
const EMAIL = 'achizitii@firma.example';

function putInCart(page: Page, { id, name, price }: Product, quantity: number) {
  const items = [{ id, type: 'product', name, price, quantity, imageUrl: null }];
  return page.evaluate((cart) => localStorage.setItem('cart', cart), JSON.stringify({ items }));
}

test('a company asks for a quote, gets it revised and accepts it on a phone, and staff accept a copy for it', async () => {
  const shop = theShop();
  const read = async (path: string) => (await shop.staff.get(`/api/${path}`).expect(200)).body;
  const [monitor] = await read('products?search=27GP850');
  const { build } = await read('builds/suggestion?budget=6000&lang=en');

  const { page: buyer } = await visitor('ro', PHONE);
  await buyer.goto('/cart');
  await putInCart(buyer, monitor, 2);
  await buyer.reload();
  await see(buyer, 'Total estimat');
  await expectSoundScreen(buyer, 'cart-with-quote');
  await press(buyer, 'Cere o ofertă pentru firmă');
  await see(buyer, 'Nu te obligă la nimic');
  await buyer.goto('/checkout');
  await buyer.getByLabel('Nume complet').fill('Contact de Test');
  await press(buyer, 'Cere o ofertă pentru firmă');
  await see(buyer, 'Nu te obligă la nimic');
  await buyer.getByLabel('CUI').fill('90000014');
  await buyer.keyboard.press('Tab');
  await eventually(async () =>
    expect(await buyer.getByLabel(/^Denumire|^Numele firmei/).inputValue()).toContain('EXEMPLU'),
  );
  await buyer.getByLabel('E-mail').fill(EMAIL);
  await buyer.getByLabel('Telefon').fill('0722000111');
  await buyer.getByRole('radio', { name: /Ne dai adresa/ }).check();
  await buyer.getByLabel('Ce ar mai trebui').fill('Ne trebuie și un PC, cu instalare la sediu.');
  await expectSoundAtBothWidths(buyer, 'quote-request');
  await press(buyer, 'Cere oferta');
  await see(buyer, 'Am primit cererea ta, OF-00001');

  const desk = await staff('/admin');
  await press(desk, /Quotes to price and send/);
  await press(desk, 'OF-00001');
  await press(desk, 'Price and send');
  await see(desk, 'Ne trebuie și un PC');
  await desk.getByLabel('Unit price (lei)').fill('1.500');
  await desk.getByLabel('Link of a build').fill(`Uite: ${shop.url}${build.path}&fbclid=x`);
  await desk.keyboard.press('Enter');
  await desk.getByRole('group', { name: build.parts[0].product.name }).waitFor();
  await press(desk, 'Add something not in the catalogue');
  const free = desk.getByRole('group', { name: 'Free line' });
  await free.getByLabel('What is sold').fill('Instalare la sediu');
  await free.getByLabel('Unit price (lei)').fill('242');
  await desk.getByLabel('Note on the quote').fill('Livrăm în 3 zile lucrătoare de la plată.');
  await press(desk, 'Save and mail');
  await desk
    .getByLabel('Why this price')
    .and(desk.locator('[aria-invalid=true]'))
    .fill('Prima comandă a firmei');
  await expectSoundAtBothWidths(desk, 'admin-quote-form');
  await press(desk, 'Save and mail');
  await see(desk, 'The buyer can accept it through');

  const [mail] = await eventually(async () => {
    const mails: InboxMail[] = await read(`inbox?to=${EMAIL}`);
    expect(mails).toHaveLength(1);
    return mails;
  });
  await expectSoundAtBothWidths(desk, 'admin-quote');
  await buyer.goto(/\/quote\?\S+/.exec(mail.text)?.[0] ?? '');
  await see(buyer, 'Instalare la sediu');
  await expectSoundAtBothWidths(buyer, 'quote');
  await buyer.getByLabel('Strada și numărul').fill('Strada Testelor 1');
  await buyer.getByLabel('Județ').selectOption('Arad');
  await buyer.getByLabel(/^Localitate|^Oraș/).fill('Arad');

  await press(desk, 'Revise');
  await desk.getByLabel('Delivery fee with VAT').fill('0');
  await press(desk, 'Save and mail');
  await see(desk, 'Quote OF-00001, version 2');
  const { total } = await read('admin/sales-quotes/1');
  expect(total).toBeCloseTo(3000 + build.totalAssembled + 242, 2);

  // A refusal for another cause must not swap the terms, or the next press would accept them unread.
  const unreadable = { status: 400, json: { code: 'invalid_request', message: 'Unreadable' } };
  await buyer.route('**/sales-quotes/accept*', (route) => route.fulfill(unreadable), { times: 1 });
  await press(buyer, 'Accept și comand');
  await buyer.getByRole('alert').first().waitFor();
  await press(buyer, 'Accept și comand');
  await see(buyer, 'Oferta a fost revizuită între timp');
  await see(buyer, 'Oferta OF-00001, versiunea 2');
  const [download] = await Promise.all([buyer.waitForEvent('download'), press(buyer, 'Descarcă PDF-ul')]);
  expect(await pdfText(readFileSync(await download.path()))).toContain('versiunea 2');
  await press(buyer, 'Accept și comand');
  await buyer.waitForURL(/bank-transfer\/\d{8}$/);
  const orderId = orderIdIn(buyer);
  await see(buyer, 'IBAN');
  expect(await shop.order(orderId)).toMatchObject({
    total,
    shippingAddress: expect.stringContaining('Arad'),
  });

  const { page: colleague } = await visitor('en');
  await colleague.goto(/\/quote\?\S+/.exec(mail.text)?.[0] ?? '');
  await see(colleague, 'Oferta a fost acceptată');
  await press(colleague, 'EN');
  await see(colleague, `is now order #${orderId}`);
  await expectSoundAtBothWidths(colleague, 'quote-accepted');
  await press(colleague, 'See the order');
  await see(colleague, 'Conform ofertei OF-00001');

  await putInCart(desk, monitor, 1);
  await desk.reload();
  await press(desk, 'Copy as a new quote');
  await press(desk, 'Add my cart’s products');
  await eventually(async () => expect(await desk.getByLabel('Units').first().inputValue()).toBe('3'));
  await press(desk, 'Save without sending');
  await press(desk, 'Mark as handed over');
  await confirmDialog(desk, 'Mark as handed over');
  await press(desk, 'Accept for the buyer');
  await expectSoundAtBothWidths(desk, 'admin-quote-accept');
  await confirmDialog(desk, 'Place the order');
  await desk.waitForURL(/orders\/\d{8}$/);
  expect((await shop.order(orderIdIn(desk))).total).toBeCloseTo(total + 1500, 2);

  await desk.goto('/admin/sales-quotes?state=accepted');
  await see(desk, 'OF-00002');
  await expectSoundAtBothWidths(desk, 'admin-quotes');
});
