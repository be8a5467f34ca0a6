import { eventually } from '@rigshop/infra/testing/eventually';
import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { expectSoundScreen, PHONE, press, see } from './browser';
import {
  atProvider,
  checkOut,
  choose,
  confirmDialog,
  orderIdIn,
  placeOrder,
  shopWithVisitors,
} from './visitors';

const { theShop, visitor } = shopWithVisitors();
const ORDER = 'Order with obligation to pay';
let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = theShop();
  product = await shop.addProduct({ price: 1234.56 });
});

const becomes = (id: string, fields: object) =>
  eventually(async () => expect(await shop.order(id)).toMatchObject(fields));

test('PayPal: the euro sum is shown before ordering, and is what the provider takes', async () => {
  const { page } = await visitor();
  await checkOut(page, product);
  await choose(page, 'PayPal or card');
  await page.reload();
  await see(page, 'PayPal will charge you 246,91 €');
  await expectSoundScreen(page, 'checkout-paypal');
  await press(page, ORDER);
  await atProvider(page, 'approve');
  await see(page, 'Payment completed.');
  await see(page, /Invoice DEMO-/);
  await expectSoundScreen(page, 'confirmation-paid');
  expect(shop.providers.charges(orderIdIn(page))).toEqual([{ minor: 24_691, currency: 'EUR', refunded: 0 }]);
  await page.getByRole('link', { name: 'Cart', exact: true }).waitFor();
});

test('Netopia: a declined card is followed by one that pays in lei', async () => {
  const { page } = await visitor('ro', PHONE);
  const { id } = await placeOrder(page, [[product, 1]], { paymentMethod: 'netopia' });
  await page.goto(`/payment-options/${id}`);
  await see(page, 'Până la 12 rate');
  await expectSoundScreen(page, 'netopia');
  await press(page, /^Plătește .*Netopia/);
  await atProvider(page, 'decline');
  await see(page, 'Cardul a fost refuzat');
  await atProvider(page, 'approve');
  await page.waitForURL(`**/order-confirmation/${id}`);
  await becomes(id, { status: 'completed', paymentMethod: 'netopia' });
  expect(shop.providers.charges(id)).toMatchObject([{ currency: 'RON', refunded: 0 }]);
});

test('Google Pay: Back from the provider finds the order, and pays it in lei', async () => {
  const { page } = await visitor('en', PHONE);
  await checkOut(page, product);
  await choose(page, 'Google Pay');
  await press(page, ORDER);
  await page.waitForURL('**/api/demo-providers/**');
  await page.goBack();
  await see(page, 'Pay 1.234,56 lei with Google Pay');
  await expectSoundScreen(page, 'googlepay');
  await press(page, /^Pay 1.234,56.lei with Google Pay/);
  await atProvider(page, 'approve');
  await see(page, 'Payment completed.');
  await becomes(orderIdIn(page), { status: 'completed', paymentMethod: 'googlepay' });
  expect(shop.providers.charges(orderIdIn(page))).toEqual([{ minor: 123_456, currency: 'RON', refunded: 0 }]);
});

test('Revolut: the hosted page confirms by itself, money sent by hand is only reported, and cancelling leads home', async () => {
  const { page } = await visitor();
  await checkOut(page, product);
  await choose(page, 'Revolut');
  await press(page, ORDER);
  await see(page, 'Pay 1.234,56 lei with Revolut');
  await expectSoundScreen(page, 'revolut');
  await press(page, /^Pay 1.234,56.lei with Revolut/);
  await atProvider(page, 'approve');
  await see(page, 'Payment completed.');
  await becomes(orderIdIn(page), { status: 'completed', paymentMethod: 'revolutpay' });

  const { id } = await placeOrder(page, [[product, 1]]);
  await page.goto(`/revolut-checkout/${id}`);
  await press(page, 'Copy: Reference');
  await see(page, 'Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`Order #${id}`);
  expect(await page.getByRole('link', { name: 'Open Revolut' }).getAttribute('href')).toBe(
    'https://revolut.me/magazin.demo.example',
  );
  await press(page, "I've made the payment");
  await see(page, 'Payment reported');
  expect(await shop.order(id)).toMatchObject({
    status: 'pending',
    paymentMethod: 'revolutpay',
    amountPaid: 0,
  });

  await press(page, 'See the payment details');
  await see(page, 'Need help?');
  await press(page, 'Cancel the order');
  await confirmDialog(page, 'Cancel the order');
  await page.waitForURL(`${shop.url}/`);
  expect((await shop.order(id)).status).toBe('cancelled');
});

test('a buyer abandons every method in turn, types nothing again, and is charged once', async () => {
  const { page } = await visitor('ro', PHONE);
  const { id } = await placeOrder(page, [[product, 1]], { paymentMethod: 'paypal' });
  await page.goto(`/payment-options/${id}`);
  await press(page, /^Plătește 258,91.€ cu PayPal/);
  await atProvider(page, 'cancel');
  await press(page, /^Plătește 258,91.€ cu PayPal/);
  await atProvider(page, 'decline');
  await see(page, 'Plata nu a reușit');
  await expectSoundScreen(page, 'payment-options');
  await press(page, 'Vezi comanda');
  await see(page, 'Plata a eșuat');
  await expectSoundScreen(page, 'confirmation-failed');

  await press(page, 'Plătește altfel');
  await choose(page, 'Google Pay');
  await press(page, /cu Google Pay$/);
  await page.waitForURL('**/api/demo-providers/**');
  await page.goBack();
  await choose(page, 'Transfer bancar');
  await press(page, 'Continuă$');
  await press(page, 'Copiază toate datele');
  await see(page, 'Copiat');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`Detalii plată: ${id}`);
  await press(page, 'Plătește altfel');
  await choose(page, 'Ramburs');
  await press(page, 'Continuă$');
  await see(page, 'Plătești curierului 1.294,56 lei');
  await press(page, 'Plătește altfel');
  await choose(page, 'Revolut');
  await press(page, 'Continuă$');
  await press(page, /cu Revolut$/);
  await atProvider(page, 'approve');
  await see(page, 'Plata a fost efectuată.');
  expect(shop.providers.charges(id)).toEqual([{ minor: 129_456, currency: 'RON', refunded: 0 }]);

  await page.goto(`/payment-options/${id}`);
  await page.waitForURL(`**/order-confirmation/${id}`);
});

test('a provider that is down costs only its own method, and the order is kept', async () => {
  const { page, problems } = await visitor();
  shop.providers.fault('paypal', { down: true });
  await checkOut(page, product);
  await choose(page, 'PayPal or card');
  await press(page, ORDER);
  await see(page, 'Failed to create PayPal payment link.');
  await expectSoundScreen(page, 'paypal-down');
  expect(await page.getByText('did not go through').count()).toBe(0);
  expect(problems.splice(0)).toEqual([expect.stringMatching(/status of 50\d/)]);
  await press(page, 'Pay another way');
  await choose(page, 'Google Pay');
  await press(page, /with Google Pay$/);
  await atProvider(page, 'approve');
  await see(page, 'Payment completed.');
});

test('while an outcome is unknown or under review no page offers to pay, and the order then updates by itself', async () => {
  const { page } = await visitor('en', PHONE);
  const lost = await placeOrder(page, [[product, 1]]);
  shop.providers.fault('paypal', { dropReplies: ['charged'], webhooks: 'lose' });
  await page.goto(`/paypal-checkout?orderId=${lost.id}`);
  await press(page, /with PayPal$/);
  await atProvider(page, 'approve');
  await see(page, 'We are checking your payment');
  await page.goto(`/bank-transfer/${lost.id}`);
  await see(page, 'Please do not pay again');
  await expectSoundScreen(page, 'confirmation-checking');
  shop.providers.heal();
  await see(page, 'Payment completed.');
  expect(shop.providers.charges(lost.id)).toHaveLength(1);

  const reviewed = await placeOrder(page, [[product, 1]]);
  await page.goto(`/paypal-checkout?orderId=${reviewed.id}`);
  await press(page, /with PayPal$/);
  await atProvider(page, 'pending');
  await see(page, 'Your payment is being reviewed');
  expect(
    await page
      .getByText(/Pay now|Pay another way|Cancel the order/)
      .filter({ visible: true })
      .count(),
  ).toBe(0);
});

test('with the payments service away, checkout still takes a transfer', async () => {
  const { page, problems } = await visitor();
  await page.route(/\/api\/payment(s\/|-methods)/, (route) => route.fulfill({ status: 503 }));
  await checkOut(page, product);
  expect(await page.getByRole('radio', { name: /^(PayPal|Google Pay)/ }).count()).toBe(0);
  await press(page, ORDER);
  await press(page, 'I have completed the transfer');
  await see(page, 'Payment reported');
  await page.unrouteAll({ behavior: 'wait' });
  await page.close();
  expect(problems.splice(0).filter((problem) => !problem.includes('status of 503'))).toEqual([]);
});

test('a coupon says why it does not apply, survives a reload, and at 100% leaves nothing to pay', async () => {
  const create = (coupon: object) => shop.staff.post('/api/admin/coupons').send(coupon).expect(201);
  await create({ code: 'MARE', kind: 'amount', value: 100, minimum: 5000 });
  await create({ code: 'IARNA10', kind: 'percent', value: 10 });
  await create({ code: 'CADOU', kind: 'percent', value: 100 });
  const { page } = await visitor('en', PHONE);
  await checkOut(page, product);
  const field = page.getByLabel('Coupon code');
  await field.fill('nope');
  await field.press('Enter');
  await see(page, 'We do not know this coupon.');
  await field.fill('mare');
  await press(page, 'Apply');
  await see(page, 'This coupon needs products worth at least 5.000 lei.');
  await field.fill(' iarnă 10 ');
  await field.blur();
  await see(page, '−123,46 lei');
  await page.reload();
  await see(page, '1.111,10 lei');
  await expectSoundScreen(page, 'checkout-coupon');

  await press(page, 'Remove');
  await choose(page, 'PayPal or card');
  await field.fill('cadou');
  await press(page, 'Apply');
  await see(page, 'There is nothing to pay for this order.');
  await press(page, ORDER);
  await see(page, 'Thank you for your order');
  expect(await shop.order(orderIdIn(page))).toMatchObject({
    status: 'completed',
    total: 0,
    couponCode: 'CADOU',
  });
});

test('every older address leads to its page, and loading one changes nothing', async () => {
  const { page } = await visitor();
  const { id } = await placeOrder(page, [[product, 1]], { paymentMethod: 'cash' });
  const before = await shop.order(id);
  const olderPayPal = [
    'simple-paypal-form',
    'direct-paypal-checkout',
    'basic-paypal-checkout',
    'paypal-button-checkout',
    'direct-paypal-link',
    'direct-paypal-form',
  ];
  const pages: [path: string, shows: string, picture?: string][] = [
    ...olderPayPal.map((path): [string, string] => [`/${path}/${id}`, 'Pay 258,91 € with PayPal']),
    [`/paypal-checkout?orderId=${id}&amount=1`, 'Pay 258,91 € with PayPal', 'paypal'],
    [`/unified-checkout/${id}`, 'Choose how to pay'],
    [`/api/orders/${id}/cancel`, 'Choose how to pay'],
    [`/bank-transfer-details/${id}`, 'Transfer details'],
    [`/bank-transfer-details?orderId=${id}&amount=1`, '1.294,56 lei'],
    [`/order-confirmation?orderId=${id}`, 'Thank you for your order'],
    [`/simple-checkout/${id}`, 'Secure Checkout', 'order-summary'],
    ['/simple-checkout/10000000', 'Back to Cart'],
    ['/revolut-checkout/10000000', 'Order Not Found'],
    ['/checkout-start', 'Ready to order?', 'checkout-start'],
    ['/checkout-button-test', '/simple-checkout', 'checkout-links'],
  ];
  for (const [path, shows, picture] of pages) {
    await page.goto(path);
    await see(page, shows);
    if (picture) await expectSoundScreen(page, picture);
  }
  expect(await shop.order(id)).toEqual(before);
  expect((await shop.staff.get(`/api/admin/payments/${id}`)).body.lastAttempt).toBeNull();
});

test('the test pages are kept from search engines and place an order; a live shop has none, and names only its own providers', async () => {
  const { page } = await visitor('ro', PHONE);
  const reply = await page.goto('/paypal-test');
  expect(`${reply?.headers()['x-robots-tag']} ${await reply?.text()}`).toContain('noindex');
  await see(page, 'Test PayPal');
  await expectSoundScreen(page, 'paypal-test');
  await press(page, 'Creează o comandă de test');
  await press(page, /cu PayPal$/);
  await atProvider(page, 'approve');
  await see(page, 'Plata a fost efectuată.');

  await page.route('**/api/payment-methods*', (route) =>
    route.fulfill({ json: { online: ['googlepay'], demo: false } }),
  );
  for (const path of ['/paypal-test', '/checkout-button-test']) {
    await page.goto(path);
    await see(page, '404 Pagina nu a fost găsită');
  }
  const chips = page.getByRole('list', { name: 'Metode de plată' }).getByRole('listitem');
  await page.keyboard.press('End');
  await see(page, 'Google Pay');
  expect(await chips.allTextContents()).toEqual(['Visa', 'Mastercard', 'Revolut', 'Google Pay']);
});
