import { eventually } from '@rigshop/infra/testing/eventually';
import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { expectSoundScreen, LAPTOP, PHONE, press, see } from './browser';
import { atProvider, confirmDialog, placeOrder, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();
let shop: TestShop;
beforeAll(() => {
  shop = theShop();
});

const fulfil = (id: string, state: string) =>
  eventually(() => shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state }).expect(200));

const withdrawOne = (orderNumber: string) =>
  shop
    .guest()
    .post('/api/withdrawals')
    .send({
      orderNumber,
      email: 'buyer@test.example',
      fullName: 'Cumpărător de Test',
      lines: [{ line: 0, quantity: 1 }],
    })
    .expect(201);

test('a withdrawal from the footer is acknowledged, received, refunded and restocked', async () => {
  const product = await shop.addProduct({ stock: 5 });
  const order = await shop.buy(product, {}, 2);
  await shop.pay(order);
  await fulfil(order.id, 'shipped');
  await fulfil(order.id, 'delivered');

  const { page } = await visitor('ro', PHONE);
  await page.goto('/about');
  await press(page, 'Retrageți-vă din contract aici');
  await page.getByLabel('Nume complet').fill('Cumpărător de Test');
  await page.getByLabel('Numărul comenzii').fill(` #${order.id} `);
  await page.getByLabel('E-mailul folosit').fill('altcineva@test.example');
  await press(page, 'Continuă');
  await see(page, 'Comanda nu a fost găsită sau e-mailul nu se potrivește');
  await expectSoundScreen(page, 'withdrawal');
  await page.getByLabel('E-mailul folosit').fill('Buyer@Test.example');
  await press(page, 'Continuă');
  await page.getByLabel('Test PC').selectOption('1');
  await page.getByLabel('IBAN').fill('RO49 AAAA 1B31 0075 9384 0001');
  await shop.staff.get('/api/admin/returns').expect('x-total-count', '0');
  await press(page, 'Confirmați retragerea');
  await see(page, 'Nu este un IBAN românesc valid');
  await expectSoundScreen(page, 'withdrawal-confirm');
  await page.getByLabel('IBAN').fill('ro49 aaaa 1b31 0075 9384 0000');
  await press(page, 'Confirmați retragerea');
  await see(page, 'Am primit retragerea ta');
  await see(page, '1 × Test PC');
  await see(page, 'confirmă IBAN-ul din linkul primit pe e-mail');
  await expectSoundScreen(page, 'withdrawal-received');
  await press(page, 'Vezi comanda');
  await see(page, 'Trimite-mi linkul');
  await expectSoundScreen(page, 'confirmation-return');

  const desk = await staff('/admin/returns?state=open');
  await see(desk, '14 days left');
  await expectSoundScreen(desk, 'admin-returns');
  await press(desk, `#${order.id}`);
  await see(desk, 'Refund the return');
  await see(desk, 'It shows here once the customer confirms it');
  await expectSoundScreen(desk, 'admin-return');

  const link = await eventually(async () => {
    const mails = (await shop.mailsAbout(order.id)).map(({ text }) => text).join('\n');
    return new URL(/Confirmă IBAN-ul: (\S+)/.exec(mails)?.[1] ?? '');
  });
  await page.goto(link.pathname + link.search);
  await press(page, 'Confirmă IBAN-ul');
  expect(await page.getByRole('textbox', { name: 'IBAN' }).inputValue()).toBe(
    'RO49 AAAA 1B31 0075 9384 0000',
  );
  await expectSoundScreen(page, 'confirm-iban');
  await confirmDialog(page, 'Salvează IBAN-ul');

  await press(desk, 'The goods are back');
  await see(desk, 'Goods received');
  await press(desk, 'Refund the return');
  await see(desk, 'Send 1.000 lei to the customer yourself.');
  await desk.getByRole('dialog').getByText('RO49 AAAA 1B31 0075 9384 0000').waitFor();
  await expectSoundScreen(desk, 'admin-refund');
  await confirmDialog(desk, /^Refund 1.000/);
  await see(desk, 'Partly refunded');
  await press(desk, 'Restock');
  await confirmDialog(desk, 'Put them on sale');
  await eventually(async () => expect((await shop.stockOf(product)).stock).toBe(4));
  await see(page, 'Ți-am rambursat 1.000 lei.');
});

test('a withdrawal before dispatch takes its IBAN later, and staff cancel and return everything', async () => {
  const { page } = await visitor();
  const order = await placeOrder(page, [[await shop.addProduct(), 1]]);
  await shop.pay(order);
  await page.goto(`/order-confirmation/${order.id}`);
  await see(page, 'Payment completed.');
  await press(page, 'Withdraw from contract here');
  await press(page, 'Continue$');
  await press(page, 'Confirm withdrawal');
  await see(page, 'You have nothing to send back.');
  await press(page, 'View the order');
  await press(page, 'Give the IBAN');
  await page.getByRole('textbox', { name: 'IBAN' }).fill('RO49AAAA1B31007593840000');
  await confirmDialog(page, 'Save the IBAN');

  const desk = await staff(`/admin/orders/${order.id}`, 'en', PHONE);
  await see(desk, 'Nothing is left to hand over.');
  await press(desk, 'Reject the return');
  await desk.getByRole('dialog').getByRole('button', { name: 'Reject the return' }).click();
  await see(desk, 'Tell the customer why the return is rejected');
  await desk.keyboard.press('Escape');
  await press(desk, 'Cancel the order');
  await confirmDialog(desk, 'Cancel the order');
  await see(desk, 'Held and not owed');
  await press(desk, 'Refund the return');
  await confirmDialog(desk, /^Refund 1.060/);
  await see(page, 'We have refunded 1.060 lei.');
  await expectSoundScreen(page, 'confirmation-cancelled');
});

test('an unpaid order is lowered by a withdrawal from a part, and asks for no money after one from the rest', async () => {
  const { page } = await visitor('en', PHONE);
  const order = await placeOrder(page, [[await shop.addProduct(), 2]]);
  await page.goto(`/withdrawal?orderId=${order.id}`);
  await page.getByLabel('Full name').fill('Test www.test.example');
  await press(page, 'Continue$');
  await see(page, 'Write only the name, without a web address');
  await page.getByLabel('Full name').fill('Test Buyer');
  await press(page, 'Continue$');
  await page.getByLabel('Test PC').selectOption('1');
  await see(page, 'The rest of the order goes on');
  await press(page, 'Confirm withdrawal');
  await see(page, 'We have taken these items off the order');
  await expectSoundScreen(page, 'withdrawal-of-part');
  await page.goto(`/order-confirmation/${order.id}`);
  await see(page, '1.060 lei is still to be paid');

  await page.goto(`/withdrawal?orderId=${order.id}`);
  await press(page, 'Continue$');
  await press(page, 'Confirm withdrawal');
  await see(page, 'Please do not pay for this order');
  await page.goto(`/payment-options/${order.id}`);
  await see(page, 'Please do not pay for it');
  await shop.pay(order);
  await see(page, 'We will send back the 2.060 lei that you paid.');
  await expectSoundScreen(page, 'confirmation-withdrawn');

  const desk = await staff(`/admin/orders/${order.id}`);
  await see(desk, 'What the customer still wants needs a new order.');
  await expectSoundScreen(desk, 'admin-withdrawn-unpaid');
  await press(desk, 'Cancel the order');
  await confirmDialog(desk, 'Cancel the order');
  await press(desk, 'Refund the return');
  await confirmDialog(desk, /^Refund 2.060/);
  await see(page, 'We have refunded 2.060 lei.');
});

test('a ramburs return is refunded before the courier pays, and a stale dialog does not refund it again', async () => {
  const { page } = await visitor();
  const { id } = await placeOrder(page, [[await shop.addProduct(), 2]], { paymentMethod: 'cash' });
  await fulfil(id, 'shipped');
  await withdrawOne(id);
  const desk = await staff(`/admin/orders/${id}`, 'en', PHONE);
  await see(desk, 'First mark the parcel as delivered');
  await press(desk, 'Mark as delivered');
  await press(desk, 'The goods are back');
  await see(desk, 'even if the courier has not paid you yet');
  await expectSoundScreen(desk, 'admin-ramburs-return');

  const colleague = await staff(`/admin/orders/${id}`);
  await press(colleague, 'Refund products');
  await colleague.getByRole('dialog').getByLabel('Test PC').selectOption('1');
  await press(desk, 'Refund the return');
  await confirmDialog(desk, /^Refund 1.000/);
  await colleague
    .getByRole('dialog')
    .getByRole('button', { name: /^Refund 1.000/ })
    .click();
  await see(colleague, 'perhaps by a colleague’s refund');
  await see(colleague, 'Earlier refunds');
  await expectSoundScreen(colleague, 'admin-refund-crossed');
  expect(await shop.account(id)).toMatchObject({ refunded: 1000, outstanding: 2060 });
  await page.goto(`/order-confirmation/${id}`);
  await see(page, /^We have refunded 1.000\slei.$/);
});

test('a refund that the provider fails stays in view until it is sent again, or by hand', async () => {
  const { page } = await visitor();
  const { id } = await placeOrder(page, [[await shop.addProduct(), 2]]);
  await page.goto(`/paypal-checkout?orderId=${id}`);
  await press(page, /with PayPal$/);
  await atProvider(page, 'approve');
  await see(page, 'Payment completed.');

  const desk = await staff(`/admin/orders/${id}`, 'en', PHONE);
  async function failToRefund(line: string, amount: RegExp) {
    shop.providers.fault('paypal', { refund: 'FAILED' });
    await press(desk, 'Refund products');
    await desk.getByRole('dialog').getByLabel(line).selectOption('1');
    await see(desk, 'back as soon as you confirm');
    await confirmDialog(desk, amount);
    await see(desk, 'did not go through');
    shop.providers.heal();
  }
  await failToRefund('Test PC', /^Refund 1.000/);
  await see(desk, 'Refund still owed: 1');
  await expectSoundScreen(desk, 'admin-refund-failed');
  await press(desk, 'Send it again');
  await see(desk, 'Refund · PayPal or card');
  await failToRefund('Delivery', /^Refund 60/);
  await press(desk, 'Send it by hand');
  await confirmDialog(desk, 'Record it as sent');
  await see(desk, 'Refund · Bank transfer');
  expect(shop.providers.charges(id)).toEqual([{ minor: 41_200, currency: 'EUR', refunded: 20_000 }]);
});

test("a provider's payment that does not match is put before staff, who mark it as dealt with", async () => {
  const { page } = await visitor();
  const { id } = await placeOrder(page, [[await shop.addProduct(), 1]]);
  shop.providers.fault('revolut', { tamper: 'amount' });
  await page.goto(`/googlepay-checkout/${id}`);
  await press(page, /with Google Pay$/);
  await atProvider(page, 'approve');
  await eventually(() =>
    shop.staff.get('/api/admin/orders?flag=provider_mismatch').expect('x-total-count', '1'),
  );

  const desk = await staff('/admin/orders', 'ro');
  await desk.getByLabel('De verificat').selectOption('Plată nepotrivită');
  await desk.waitForURL(/flag=provider_mismatch/);
  await eventually(async () =>
    expect(await desk.getByRole('link', { name: /^#\d{8}$/ }).allTextContents()).toEqual([`#${id}`]),
  );
  await press(desk, `#${id}`);
  await see(desk, 'Marchează ca rezolvată');
  await expectSoundScreen(desk, 'admin-alert');
  await press(desk, 'Marchează ca rezolvată');
  await eventually(() =>
    shop.staff.get('/api/admin/orders?flag=provider_mismatch').expect('x-total-count', '0'),
  );
});

test('a mistyped receipt is corrected by another row, and an overpayment goes back', async () => {
  const { id } = await shop.buy(await shop.addProduct());
  const desk = await staff(`/admin/orders/${id}`);
  await desk.getByLabel('Amount received').fill('106');
  await press(desk, 'Record the payment');
  await see(desk, 'Less was received than the order costs.');
  await press(desk, 'Correct: Receipt');
  await desk.getByLabel('What was the mistake?').fill('A digit was missing');
  await confirmDialog(desk, 'Reverse the row');
  await desk.getByLabel('Amount received').fill('1.100,50');
  await see(desk, 'This is 40,50 lei more than is outstanding.');
  await press(desk, 'Record the payment');
  await see(desk, 'More was received than the order costs.');
  await expectSoundScreen(desk, 'admin-ledger');
  await press(desk, 'Return what is not owed');
  await confirmDialog(desk, /^Refund 40,50/);
  const ledger = (await shop.staff.get(`/api/admin/orders/${id}/payments`)).body as { amount: number }[];
  expect(ledger.map(({ amount }) => amount)).toEqual([-40.5, 1100.5, -106, 106]);
});

test('cash on delivery is confirmed, corrected, shipped with serials and a tracking link, and comes back refused', async () => {
  const product = await shop.addProduct({ stock: 2 });
  const { page } = await visitor('ro');
  const { id } = await placeOrder(page, [[product, 2]], { paymentMethod: 'cash' });
  const desk = await staff(`/admin/orders/${id}`, 'ro', LAPTOP);
  const dialog = desk.getByRole('dialog');
  await press(desk, 'Confirmă comanda');
  await see(desk, /^Confirmată$/);
  await press(desk, 'Corectează adresa de livrare');
  await dialog.getByLabel('Strada și numărul').fill('Strada Nouă 5');
  await confirmDialog(desk, 'Salvează');
  await press(desk, 'Corectează cumpărătorul');
  await dialog.getByLabel('Factură pe firmă').check();
  await dialog.getByLabel('Denumirea firmei').fill('Firma de Test SRL');
  await dialog.getByLabel('CUI').fill('ro 12345674');
  await expectSoundScreen(desk, 'admin-correction');
  await confirmDialog(desk, 'Salvează');
  await desk.getByRole('button', { name: 'Serii' }).click();
  await dialog.getByLabel('2 × Test PC').fill('SN-1\nSN-2\nSN-3');
  await dialog.getByRole('button', { name: 'Salvează' }).click();
  await see(desk, 'Sunt mai multe serii decât bucăți');
  await dialog.getByLabel('2 × Test PC').fill('SN-1\nSN-2\n');
  await confirmDialog(desk, 'Salvează');
  await see(desk, 'S/N SN-1, SN-2');
  await desk.getByLabel('Curier', { exact: true }).selectOption('Sameday');
  await desk.getByLabel('Număr AWB').fill('AWB123');
  await expectSoundScreen(desk, 'admin-dispatch');
  await press(desk, 'Marchează ca expediată');
  await see(desk, 'Marchează ca livrată');

  await page.goto(`/order-confirmation/${id}`);
  expect(await page.getByRole('link', { name: 'Sameday AWB123' }).getAttribute('href')).toMatch(
    /^https:\/\/sameday\.ro\/.*AWB123$/,
  );
  await see(page, 'Strada Nouă 5');
  await see(page, 'Firma de Test SRL, RO12345674');

  await press(desk, 'Coletul s-a întors');
  await confirmDialog(desk, 'Încheie vânzarea');
  await press(desk, 'Repune în stoc');
  await dialog.getByLabel('SN-2').uncheck();
  await confirmDialog(desk, 'Pune-le în vânzare');
  await eventually(async () => expect((await shop.stockOf(product)).stock).toBe(1));
  await see(page, 'Coletul s-a întors la noi');
});

test('an order expires, its money arrives, and staff reopen it', async () => {
  const setTimes = (revolutpay: object) =>
    shop.staff.patch('/api/admin/settings').send({ expiry: { revolutpay } }).expect(200);
  const product = await shop.addProduct();
  const { page } = await visitor('en', PHONE);
  await setTimes({ remindAfterHours: 0.0001, expireAfterHours: 0.0002 });
  const { id } = await eventually(async () => {
    const order = await placeOrder(page, [[product, 1]], { paymentMethod: 'revolutpay' });
    expect(Date.parse((await shop.order(order.id)).payBy ?? '') || 0).toBeLessThan(Date.now() + 60_000);
    return order;
  });
  await eventually(async () => expect((await shop.order(id)).cancelReason).toBe('expired'));
  await setTimes({ remindAfterHours: 1, expireAfterHours: 24 });
  await page.goto(`/revolut-checkout/${id}`);
  await see(page, 'This order has expired');
  await expectSoundScreen(page, 'confirmation-expired');

  const desk = await staff(`/admin/orders/${id}`);
  await press(desk, 'Record money that arrived');
  await desk.getByLabel('Amount received').fill('1060');
  await confirmDialog(desk, 'Record the payment');
  await see(desk, 'The sale is off, but money was received for it.');
  await press(desk, 'Reopen the order');
  await see(desk, 'Mark as shipped');
  await see(page, 'Payment completed.');
});

test('staff create a coupon as they would type it, change it and switch it off', async () => {
  const desk = await staff('/admin/coupons', 'en', PHONE);
  const dialog = desk.getByRole('dialog');
  await see(desk, 'No coupons found');
  await press(desk, 'New coupon');
  await dialog.getByLabel('Code').fill('vară 25');
  await dialog.getByLabel('Discount (%)').fill('125');
  await dialog.getByLabel('Minimum').fill('1.500');
  await dialog.getByLabel('Last day').fill('2099-08-31');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await see(desk, 'Write a percent above 0, and at most 100');
  await expectSoundScreen(desk, 'admin-coupon');
  await dialog.getByLabel('Discount (%)').fill('12,5 %');
  await confirmDialog(desk, 'Save');
  await press(desk, 'Edit VARA25');
  await dialog.getByLabel('Usage limit').fill('20');
  await confirmDialog(desk, 'Save');
  await press(desk, 'Switch off VARA25');
  await see(desk, 'Switched off');
  await expectSoundScreen(desk, 'admin-coupons');
  expect((await shop.staff.get('/api/admin/coupons')).body).toMatchObject([
    {
      code: 'VARA25',
      kind: 'percent',
      value: 12.5,
      minimum: 1500,
      endsOn: '2099-08-31',
      usageLimit: 20,
      active: false,
    },
  ]);
});
