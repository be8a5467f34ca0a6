import { eventually } from '@rigshop/infra/testing/eventually';
import { orderFor, OWNER } from '@rigshop/infra/testing/shop-client';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import type { Page } from 'playwright-core';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();

const patch = (path: string, body: object) => theShop().staff.patch(`/api/admin/${path}`).send(body);
const post = (path: string, body: object) => theShop().staff.post(`/api/admin/${path}`).send(body);
const read = async (path: string) => (await theShop().staff.get(`/api/admin/${path}`).expect(200)).body;
const question = (page: Page) => page.locator('[role=alertdialog]');
const booking = {
  fullName: 'Client de Test',
  email: 'client@test.example',
  phone: '0700000000',
  serviceId: 1,
};
const book = async () =>
  (await theShop().guest().post('/api/service-orders').send(booking).expect(201)).body.id;
const buy = async () => theShop().buy(await theShop().addProduct(), { paymentMethod: 'cash' });
const address = (street: string) => ({ address: street, city: 'Cluj-Napoca', county: 'Cluj' });
const quote = (price: number) => ({ labour: [{ name: 'Montaj', price }] });

/** Each gives a way to edit one thing, what two people read, and the two different edits that they then make. */
const EDITS = {
  async 'a phone number'() {
    const { id } = await buy();
    return [
      (body) => patch(`orders/${id}`, body),
      { phone: '0700000000' },
      { phone: '0711111111' },
      { phone: '0722222222' },
    ];
  },
  async 'an address'() {
    const { id } = await buy();
    const [was, theirs, mine] = ['Strada Testelor 1', 'Strada 2', 'Strada 3'].map((street) => ({
      shippingAddress: address(street),
    }));
    return [(body) => patch(`orders/${id}`, body), was, theirs, mine];
  },
  async 'a parcel'() {
    const { id } = await buy();
    const ship = (body) => post(`orders/${id}/fulfilment`, { state: 'shipped', ...body });
    return [ship, { trackingNumber: null }, { trackingNumber: '111' }, { trackingNumber: '222' }];
  },
  async 'a coupon'() {
    await post('coupons', { code: 'TWICE', kind: 'percent', value: 50 }).expect(201);
    return [(body) => patch('coupons/TWICE', body), { value: 50 }, { value: 5 }, { value: 40 }];
  },
  async 'a category'() {
    const { slug } = (await post('categories', { name: 'Cabluri de test' }).expect(201)).body;
    const [was, theirs, mine] = ['Cabluri de test', 'Cables', 'Wires'].map((en) => ({ name: { en } }));
    return [(body) => patch(`categories/${slug}`, body), was, theirs, mine];
  },
  async 'a service'() {
    const [, { price }] = await read('services');
    return [(body) => patch('services/2', body), { price }, { price: 11 }, { price: 12 }];
  },
  async 'a setting'() {
    const [was, theirs, mine] = [(await read('settings')).delivery.fee, 61, 62].map((fee) => ({
      delivery: { fee },
    }));
    return [(body) => patch('settings', body), was, theirs, mine];
  },
  async 'a role'() {
    const { id } = await theShop().hire('clerk');
    return [
      (body) => patch(`staff/${id}`, body),
      { role: 'clerk' },
      { role: 'technician' },
      { role: 'owner' },
    ];
  },
  async 'an intake'() {
    const id = await book();
    return [
      (body) => post(`service-orders/${id}/intake`, body),
      { device: null },
      { device: 'PC' },
      { device: 'Laptop' },
    ];
  },
  async 'a quote'() {
    const id = await book();
    await post(`service-orders/${id}/intake`, { device: 'PC' }).expect(200);
    return [(body) => post(`service-orders/${id}/quotes`, body), { quoteNumber: null }, quote(80), quote(90)];
  },
  async "a booking's time"() {
    const id = await book();
    const days = [7, 8, 9, 10, 11, 12, 13].map((ahead) => addDays(dayOf(new Date()), ahead));
    const replies = await Promise.all(
      days.map((date) => theShop().staff.get(`/api/service-slots?serviceId=1&date=${date}`)),
    );
    const [theirs, mine] = replies.flatMap(({ body }) => body).map(({ start }) => ({ slot: start }));
    return [
      (body) => theShop().staff.post(`/api/service-orders/${id}/slot`).send(body),
      { slot: null },
      theirs,
      mine,
    ];
  },
  async "an invoice's filing"() {
    const order = await buy();
    await theShop().pay(order);
    const { id } = await eventually(async () => {
      const filings = await read(`invoices?orderId=${order.id}`);
      expect(filings).toHaveLength(1);
      return filings[0];
    });
    return [
      (body) => post(`documents/${id}/filing`, body),
      { reference: '' },
      { reference: '1' },
      { reference: '2' },
    ];
  },
};

test.each(Object.entries(EDITS))(
  'of two edits of %s from the same view, one is refused',
  async (_name, arrange) => {
    const [send, was, ...edits] = await arrange();
    const replies = await Promise.all(edits.map((edit) => send({ ...edit, was })));
    expect(replies.filter(({ ok }) => !ok).map(({ status }) => status)).toEqual([409]);
    const loser = replies.findIndex(({ status }) => status === 409);
    expect(Object.keys(replies[loser].body.fields)).toEqual([expect.stringContaining(Object.keys(was)[0])]);

    // The winner may repeat itself after a lost reply, and a caller that names no `was` is obeyed.
    expect((await send({ ...edits[1 - loser], was })).status).toBeLessThan(300);
    expect((await send(edits[loser])).status).toBeLessThan(300);
  },
);

test("a bulk step keeps a colleague's parcel, and a correction keeps the notes and languages that it leaves out", async () => {
  const [{ id }, job] = await Promise.all([buy(), book()]);
  await post(`orders/${id}/fulfilment`, { state: 'shipped', courier: 'Cargus', trackingNumber: '1' }).expect(
    200,
  );
  const orders = [{ id, was: { courier: null, trackingNumber: null } }];
  const { body } = await post('order-steps', { state: 'shipped', courier: 'Sameday', orders }).expect(200);
  expect(body[0].refusal.code).toBe('changed_meanwhile');

  await post(`service-orders/${job}/intake`, { serial: 'A1' }).expect(400);
  await post(`service-orders/${job}/intake`, { device: 'PC', serial: 'A1' }).expect(200);
  const corrected = await post(`service-orders/${job}/intake`, { condition: 'Zgâriat' }).expect(200);
  expect(corrected.body.order.intake).toMatchObject({ device: 'PC', serial: 'A1', condition: 'Zgâriat' });

  await Promise.all(
    [{ ro: 'Curățare' }, { en: 'Cleaning' }].map((name) => patch('services/3', { name }).expect(200)),
  );
  expect((await read('services'))[2].name).toEqual({ ro: 'Curățare', en: 'Cleaning' });
  expect((await patch('services/3', { was: { prize: 1 } }).expect(400)).body.fields).toHaveProperty([
    'was.prize',
  ]);
});

test("an order's open forms keep a colleague's serial and payer, and say where both changed the same thing", async () => {
  const shop = theShop();
  const products = [await shop.addProduct({ name: 'Placă' }), await shop.addProduct({ name: 'Sursă' })];
  const placed = await shop
    .guest()
    .post('/api/orders')
    .send(orderFor(products.map((product) => [product, 1])))
    .expect(201);
  const path = `orders/${placed.body.order.id}`;
  const serials = async () => (await read(path)).items.map((item) => item.serials.join());
  const desk = await staff(`/admin/${path}`, 'en', PHONE);

  await press(desk, 'Serial numbers');
  await desk.getByLabel('1 × Sursă').fill('MINE-1');
  await patch(path, { serials: [{ line: 0, serials: ['THEIRS-0'] }] }).expect(200);
  await confirmDialog(desk, 'Save');
  expect(await serials()).toEqual(['THEIRS-0', 'MINE-1']);

  await press(desk, 'Serial numbers');
  await desk.getByLabel('1 × Sursă').fill('MINE-2');
  await patch(path, { serials: [{ line: 1, serials: ['THEIRS-1'] }] }).expect(200);
  await press(desk, 'Save$');
  await see(desk, 'Someone else changed this meanwhile: Sursă. Nothing was saved.');
  await expectSoundScreen(desk, 'edit-conflict');
  await press(desk, 'Drop mine');
  expect(await desk.getByLabel('1 × Sursă').inputValue()).toBe('THEIRS-1');
  await desk.getByLabel('1 × Sursă').fill('MINE-3');
  await patch(path, { serials: [{ line: 1, serials: ['THEIRS-2'] }] }).expect(200);
  await press(desk, 'Save$');
  await confirmDialog(desk, 'Save mine over theirs');
  expect(await serials()).toEqual(['THEIRS-0', 'MINE-3']);

  await press(desk, 'Correct the buyer');
  await desk.getByRole('dialog').getByLabel('Phone').fill('0733333333');
  await patch(path, { fullName: 'Alt Plătitor' }).expect(200);
  await confirmDialog(desk, 'Save');
  expect((await read(path)).order).toMatchObject({ fullName: 'Alt Plătitor', contactPhone: '0733333333' });
});

test("a coupon's, a service's and the workshop's open forms leave alone what a colleague changed", async () => {
  await post('coupons', { code: 'JUMATATE', kind: 'percent', value: 50 }).expect(201);
  const desk = await staff('/admin/coupons?search=JUMATATE');
  await press(desk, 'Edit');
  await desk.getByLabel('Usage limit').fill('20');
  await patch('coupons/JUMATATE', { value: 5, active: false }).expect(200);
  await confirmDialog(desk, 'Save');
  expect(await read('coupons?search=JUMATATE')).toMatchObject([{ value: 5, active: false, usageLimit: 20 }]);

  // The dialog fills a phone's screen, and both answers to a conflict must still be in sight.
  await desk.setViewportSize(PHONE);
  await press(desk, 'Edit');
  await desk.getByLabel('Usage limit').fill('30');
  await patch('coupons/JUMATATE', { usageLimit: 40 }).expect(200);
  await press(desk, 'Save$');
  const drop = desk.getByRole('button', { name: 'Drop mine' });
  const bottom = await drop.evaluate((button) => button.getBoundingClientRect().bottom);
  expect(bottom).toBeLessThanOrEqual(PHONE.height);
  await press(desk, 'Drop mine');

  await desk.goto('/admin/service-orders/services');
  await press(desk, 'Edit');
  await desk.getByLabel('Price (lei)').fill('123');
  await patch('services/1', { durationMinutes: 45, name: { en: 'Theirs' } }).expect(200);
  await confirmDialog(desk, 'Save');
  expect((await read('services'))[0]).toMatchObject({
    price: 123,
    durationMinutes: 45,
    name: { en: 'Theirs' },
  });

  const closedDays = [addDays(dayOf(new Date()), 60)];
  await patch('settings', { workshop: { closedDays } }).expect(200);
  for (const benches of [7, 8]) {
    await desk.getByRole('textbox', { name: 'Benches' }).fill(`${benches}`);
    await press(desk, 'Save');
    await desk.locator(`button[type=submit]:enabled`).waitFor();
    await eventually(async () =>
      expect((await read('settings')).workshop).toMatchObject({ benches, closedDays }),
    );
  }
});

test('unsaved edits are asked about before a dialog closes, a link or Back is followed, or the tab reloads', async () => {
  const { id } = await buy();
  const desk = await staff('/admin/orders');
  await desk.getByRole('link', { name: new RegExp(id) }).click();
  const dialog = desk.getByRole('dialog');
  const stay = async () => {
    await question(desk).getByRole('button', { name: 'Keep editing' }).click();
    await question(desk).waitFor({ state: 'detached' });
  };

  await press(desk, 'Serial numbers');
  await dialog.getByRole('textbox').fill('TYPED');
  // However often it is pressed, Escape only opens and closes the question.
  for (const state of ['visible', 'detached', 'visible', 'detached', 'visible'] as const) {
    await desk.keyboard.press('Escape');
    await question(desk).waitFor({ state });
  }
  await expectSoundScreen(desk, 'unsaved-edits');
  await stay();
  expect(await dialog.getByRole('textbox').inputValue()).toBe('TYPED');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await press(desk, 'Drop the changes');
  await dialog.waitFor({ state: 'detached' });

  // What was typed and taken back is no edit.
  await press(desk, 'Serial numbers');
  for (const typed of ['TYPED', '']) await dialog.getByRole('textbox').fill(typed);
  await desk.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });

  const note = desk.locator('textarea[name=text]');
  await note.fill('Sună după ora 17');
  await desk.getByRole('link', { name: 'Coupons' }).click();
  await stay();
  await desk.evaluate(() => history.back());
  await stay();
  await press(desk, 'Sign out');
  await stay();
  const asked = desk.waitForEvent('dialog');
  await desk.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  expect([desk.url().endsWith(id), await note.inputValue()]).toEqual([true, 'Sună după ora 17']);

  await desk.locator('form', { has: note }).getByRole('button').click();
  await desk.getByRole('listitem').getByText('Sună după ora 17').first().waitFor();
  await eventually(async () => expect(await note.inputValue()).toBe(''));
  await desk.getByRole('navigation', { name: 'Back office' }).getByRole('link', { name: 'Products' }).click();
  await press(desk, 'New product');
  await desk.getByLabel('Price').first().fill('10');
  await desk.evaluate(() => history.back());
  await press(desk, 'Drop the changes');
  await desk.waitForURL('**/admin/products');

  // A search is no work to keep.
  await desk.goto('/admin/privacy');
  await desk.getByRole('main').getByLabel('E-mail').fill('buyer@test.example');
  await desk.getByRole('link', { name: 'Coupons' }).click();
  await desk.waitForURL('**/admin/coupons');
});

test('a session that ends under an unsaved form asks for the password over it', async () => {
  const path = `orders/${(await buy()).id}`;
  const desk = await staff(`/admin/${path}`, 'ro', PHONE);
  await press(desk, 'Corectează cumpărătorul');
  await desk.getByRole('dialog').getByLabel('Telefon').fill('0744444444');
  await desk.context().clearCookies({ name: /_staff$/ });
  await press(desk, 'Salvează$');
  await desk.getByLabel('Parolă').fill(OWNER.password);
  await expectSoundScreen(desk, 'sign-in-again');
  await desk.keyboard.press('Enter');
  await desk.getByLabel('Parolă').waitFor({ state: 'detached' });
  await confirmDialog(desk, 'Salvează');
  expect((await read(path)).order.contactPhone).toBe('0744444444');
});
