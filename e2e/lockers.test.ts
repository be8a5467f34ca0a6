import { eventually } from '@rigshop/infra/testing/eventually';
import { placesAreRead } from '@rigshop/infra/testing/places';
import { expectSoundScreen, LAPTOP, PHONE, press, see } from './browser';
import { atProvider, checkOut, choose, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors({ couriers: true });
const ORDER = 'Order with obligation to pay';
let mouse: number;
beforeAll(async () => {
  const shop = theShop();
  mouse = await shop.addProduct({
    name: 'Zephyr mouse',
    price: 100,
    weightKg: 1,
    lengthCm: 20,
    widthCm: 10,
    heightCm: 5,
  });
  await placesAreRead(shop);
  await shop.query('svc-orders', `UPDATE lockers SET takes_ramburs = false WHERE courier = 'sameday'`);
});

test('a buyer on a phone picks a locker by keyboard, keeps it over a reload and the cart, and pays by card', async () => {
  const { page } = await visitor('en', PHONE);
  const lockers = page.getByRole('group', { name: 'Lockers' }).getByRole('radio');
  const search = page.getByLabel('Find a locker');
  await checkOut(page, mouse);
  await page.getByLabel('County').selectOption('Mureș');
  await page.getByLabel('City').fill('Tîrgu');
  await page.getByRole('option', { name: 'Targu Mures' }).waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect(await page.getByLabel('City').inputValue()).toBe('Targu Mures');

  await choose(page, 'Locker delivery');
  await choose(page, 'Pay at the locker');
  await press(page, ORDER);
  await see(page, 'Find a locker, and choose it from the list');
  await page.keyboard.type('Iași easybox');
  await see(page, /No locker was found there.*Only lockers where you can pay/);
  await choose(page, 'Google Pay');
  await lockers.first().waitFor();
  await search.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await see(page, 'This order cannot be paid at the chosen locker.');
  expect(await page.getByRole('radio', { name: /^Pay at the locker/ }).isDisabled()).toBe(true);
  await expectSoundScreen(page, 'checkout-locker');

  const name = await page.getByText('Chosen locker:').locator('strong').innerText();
  await page.reload();
  await page.getByRole('link', { name: /^Cart/ }).first().click();
  await page.waitForURL('**/cart');
  await page.goBack();
  await see(page, `Chosen locker: ${name}`);
  await press(page, ORDER);
  await atProvider(page, 'cancel');
  await page.waitForURL(/payment-options/);
  await page.getByRole('radio', { name: /^Pay at the locker/, disabled: true }).waitFor();
  await press(page, /^Pay /);
  await atProvider(page, 'approve');
  await see(page, 'Payment completed.');
  await see(page, name);
  await expectSoundScreen(page, 'confirmation-locker');
  const id = orderIdIn(page);
  expect(await theShop().order(id)).toMatchObject({
    locker: { name },
    billingAddress: 'Strada Testelor 1, Targu Mures, Mureș',
  });
  const slip = await theShop().staff.get(`/api/admin/documents/packing-slips/${id}?format=html`).expect(200);
  expect(slip.text).toContain(name);
  await eventually(async () =>
    expect((await theShop().mailsAbout(id)).map(({ text }) => text).join()).toContain(name),
  );
});

test('a cart that fits no locker says so', async () => {
  const { page } = await visitor();
  await checkOut(page, await theShop().addProduct({ weightKg: 31 }));
  await see(page, 'This order is too big or too heavy for a locker.');
  expect(await page.getByRole('radio', { name: /^Locker delivery/ }).isDisabled()).toBe(true);
});

test('staff take an order for a locker over the phone', async () => {
  const desk = await staff('/admin/orders/new', 'ro', LAPTOP);
  await desk.getByLabel('Caută în catalog').fill('Zephyr');
  await press(desk, 'Zephyr mouse');
  await choose(desk, 'Livrare la locker');
  await desk.getByLabel('Nume', { exact: true }).fill('Ana Pop');
  await desk.getByLabel('Telefon', { exact: true }).fill('0700000000');
  await desk.getByLabel(/^E-mail/).fill('ana@test.example');
  await desk.getByLabel('Caută un locker').fill('sector 3');
  await desk
    .getByRole('radio', { name: /^FANbox/ })
    .first()
    .check();
  await expectSoundScreen(desk, 'new-order-locker');
  await press(desk, 'Înregistrează comanda');
  await desk.waitForURL(/orders\/\d{8}$/);
  await see(desk, /^FANbox/);
  expect(await theShop().order(orderIdIn(desk))).toMatchObject({
    locker: { courier: 'fan' },
    deliveryFee: 0,
  });
});
