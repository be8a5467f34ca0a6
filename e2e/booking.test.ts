import { expectSoundScreen, PHONE, press, see } from './browser';
import { checkOut, choose, confirmDialog, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();

test('a mixed cart moves on to its bookings, filled in and one after another, and only once', async () => {
  const { page } = await visitor();
  await checkOut(page, await theShop().addProduct(), [3, 5]);
  await choose(page, 'Pay at the counter');
  await press(page, 'Order with obligation to pay');
  await page.waitForURL(/\/service-order\/3\?orderId=\d{8}$/);
  const orderId = orderIdIn(page);
  expect(await page.getByLabel('Full name').inputValue()).toBe('Test Buyer');
  await page.getByRole('link', { name: 'Cart, 2 items' }).waitFor();
  await press(page, 'Schedule the service');
  await see(page, 'PC price is required for custom PC assembly');
  await expectSoundScreen(page, 'booking');
  await page.getByLabel('PC price').fill('6.500');
  await press(page, 'Schedule the service');
  await see(page, 'Your service is scheduled');
  await see(page, '6.500 lei');
  await see(page, 'Strada Testelor 1, Arad');
  await see(page, 'Schedule: Deep Clean');

  await press(page, 'Schedule: Deep Clean');
  await press(page, 'Schedule the service');
  await see(page, 'Your service is scheduled');
  await page.getByRole('link', { name: 'Cart', exact: true }).waitFor();
  await page.goto(`/order-confirmation/${orderId}`);
  await see(page, 'Thank you for your order');
  expect(await page.getByRole('link', { name: /^Booking #\d{8}$/ }).count()).toBe(2);
  expect(await page.getByText('Services to schedule').count()).toBe(0);
});

test('while a transfer is still to be paid, the confirmation shows a button and stays, and another tab books from the order', async () => {
  const { page } = await visitor('en', PHONE);
  await checkOut(page, await theShop().addProduct(), [5]);
  await press(page, 'Order with obligation to pay');
  await press(page, 'I will pay later');
  await see(page, 'Your cart also held services.');
  await expectSoundScreen(page, 'confirmation-mixed');
  const orderId = orderIdIn(page);

  const tab = await page.context().newPage();
  await tab.goto(`/order-confirmation/${orderId}`);
  await press(tab, 'Schedule: Deep Clean');
  expect(await tab.getByLabel('E-mail').inputValue()).toBe('buyer@test.example');
  await press(tab, 'Schedule the service');
  await see(tab, `Pay for order #${orderId}`);
  expect(page.url()).toContain(`/order-confirmation/${orderId}`);
});

test('a booking keeps what was typed except its licence key, which only staff can read', async () => {
  const { page } = await visitor('ro', PHONE);
  await page.goto('/service-order/99');
  await see(page, 'Serviciul nu a fost găsit');
  await page.goto('/services/2');
  await press(page, 'Programează');
  await page.getByLabel('Nume complet').fill('Client de Test');
  await page.getByLabel('E-mail').fill('client@test.example');
  await page.getByLabel('Telefon').fill('0700000000');
  await page.getByLabel('Cheie de licență').fill('TEST-KEY-12345');
  await page.getByLabel('Observații').fill('Pornește <b>greu</b>');
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain('TEST-KEY');
  await page.reload();
  await page.getByLabel('Cheie de licență').fill('TEST-KEY-12345');
  await expectSoundScreen(page, 'booking');
  await press(page, 'Programează serviciul');
  await see(page, 'Pornește <b>greu</b>');
  const id = orderIdIn(page);

  await page.goto(`/order-confirmation/${id}`);
  await see(page, 'Serviciul este programat');
  await expectSoundScreen(page, 'booking-confirmation');
  await page.getByLabel('Strada și numărul').fill('Strada Testelor 3');
  await page.getByLabel('Județ').selectOption('București');
  await page.getByLabel('Sector', { exact: true }).selectOption('Sector 2');
  await press(page, 'Adaugă adresa');
  await see(page, 'Strada Testelor 3, Sector 2, București');

  const desk = await staff('/admin/service-orders?search=client', 'ro', PHONE);
  await see(desk, 'Client de Test');
  await expectSoundScreen(desk, 'admin-bookings');
  await press(desk, `#${id}`);
  await press(desk, 'Arată cheia de licență');
  await see(desk, 'TEST-KEY-12345');

  await press(page, 'Anulează programarea');
  await confirmDialog(page, 'Anulează programarea');
  await see(page, 'Programarea este anulată');
  expect(await page.getByText('Păstrată criptat').count()).toBe(0);
});

test('a quote that was replaced unseen is not approved, and declining a change keeps the approved price', async () => {
  const shop = theShop();
  const { page } = await visitor();
  const data = { fullName: 'Test Buyer', email: 'quote@test.example', phone: '0700000000', serviceId: 1 };
  const { id } = await (await page.request.post('/api/service-orders', { data })).json();
  const atDesk = (call: string, body: object) =>
    shop.staff.post(`/api/admin/service-orders/${id}/${call}`).send(body).expect(200);
  const quote = (price: number) => atDesk('quotes', { labour: [{ name: 'Labour', price }] });
  await atDesk('intake', { device: 'PC' });
  await quote(100);
  await page.goto(`/service-confirmation/${id}`);
  // The next quote is sent just as the answer to the first is on its way.
  await page.route('**/approve?*', (route) => quote(200).then(() => route.continue()), { times: 1 });
  await press(page, /^Approve/);
  await see(page, 'That quote was replaced meanwhile');
  await press(page, /^Approve/);
  await shop.becomes(id, { total: 200 });

  await quote(900);
  await page.reload();
  await press(page, 'Decline the quote');
  await see(page, 'We go on with the quote that you approved before');
  await confirmDialog(page, 'Decline the quote');
  await expectSoundScreen(page, 'tracking-declined-change');
  expect((await shop.staff.get(`/api/service-orders/${id}`)).body.order).toMatchObject({
    status: 'in_repair',
    total: 200,
  });
});

test('a booking whose reply was lost is not called failed, and is found again after a reload and an edit', async () => {
  const { page, problems } = await visitor('en', PHONE);
  await page.goto('/service-order/1');
  await page.getByLabel('Full name').fill('Test Buyer');
  await page.getByLabel('E-mail').fill('lost.reply@test.example');
  await page.getByLabel('Phone').fill('0700000000');
  await page.route('**/api/service-orders?*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, 'Schedule the service');
  await see(page, 'this may or may not have gone through');
  await expectSoundScreen(page, 'booking-unanswered');
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);

  await page.reload();
  await page.getByLabel('Phone').fill('0700000001');
  await press(page, 'Schedule the service');
  await see(page, 'This is that booking');
  await see(page, 'Your service is scheduled');
  const { body } = await theShop().staff.get('/api/admin/service-orders?search=lost.reply');
  expect(body).toMatchObject([{ id: orderIdIn(page) }]);
});
