import { makeLate } from '@rigshop/infra/testing/debts';
import { eventually } from '@rigshop/infra/testing/eventually';
import { expectSoundAtBothWidths, expectSoundScreen, PHONE, press, see } from './browser';
import { atProvider, choose, confirmDialog, go, shopWithVisitors } from './visitors';

const { theShop, staff, visitor } = shopWithVisitors();

test('a company is found, gets terms, takes its goods unpaid, is reminded, and pays from the mail', async () => {
  const shop = theShop();
  const pc = await shop.addProduct({ name: 'Sistem Vulcan', price: 4000 });
  const company = { name: 'Brânză și Fiii SRL', cui: 'RO14399840' };
  const buyer = { fullName: 'Ștefan Brânză', email: 'stefan@firma.example', phone: '0755 987 654', company };
  const billingAddress = { address: 'Strada Fabricii 7', city: 'Dej', county: 'Cluj' };
  const { id } = await shop.buy(pc, { ...buyer, billingAddress, deliveryMethod: 'pickup' });
  const [short, online, ramburs] = [
    await shop.buy(pc, { fullName: 'Ana Parțial', email: 'ana@test.example' }),
    await shop.buy(pc),
    await shop.buy(pc, { paymentMethod: 'cash' }),
  ];
  await shop.pay({ id: short.id, total: 1500 });
  await shop.guest().get(shop.providers.choose(await shop.startPayment(online, 'netopia'), 'approve'));
  for (const state of ['shipped', 'delivered'])
    await shop.staff
      .post(`/api/admin/orders/${ramburs.id}/fulfilment`)
      .send({ state, courier: 'Cargus' })
      .expect(200);

  const desk = await staff('/admin/service-orders/walk-in');
  const asked: string[] = [];
  desk.on('request', (request) => asked.push(request.url()));
  for (const path of ['service-orders/walk-in', 'orders/new']) {
    await desk.goto(`/admin/${path}`);
    await desk.getByRole('searchbox', { name: 'Search past customers' }).fill('+40 755 987654');
    await desk.getByRole('button', { name: /^Brânză și Fiii/ }).waitFor();
    if (path === 'orders/new') await expectSoundAtBothWidths(desk, 'customer-finder');
    await press(desk, 'Brânză și Fiii');
    for (const [name, value] of Object.entries({
      email: buyer.email,
      'company.cui': company.cui,
      'billingAddress.county': 'Cluj',
    }))
      await eventually(async () => expect(await desk.locator(`[name="${name}"]`).inputValue()).toBe(value));
    desk.once('dialog', (dialog) => void dialog.accept());
  }

  await desk.goto('/admin/customers');
  await see(desk, 'Ana Parțial');
  await expectSoundAtBothWidths(desk, 'customers');
  await desk.getByRole('searchbox', { name: 'Name, phone' }).pressSequentially('branza');
  await desk.getByText('Ana Parțial').waitFor({ state: 'detached' });
  await press(desk, company.name);
  await press(desk, 'Give payment terms');
  await desk.getByLabel('Credit limit').fill('10.000');
  await expectSoundAtBothWidths(desk, 'terms-form');
  await confirmDialog(desk, 'Save');
  expect(asked.filter((url) => /branza|987654/.test(url))).toEqual([]);

  await press(desk, `Order #${id}`);
  await desk.getByRole('button', { name: 'Let it leave on terms' }).waitFor();
  await expectSoundAtBothWidths(desk, 'order-terms');
  await press(desk, 'Let it leave on terms');
  await confirmDialog(desk, 'Let it leave on terms');
  await shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state: 'picked_up' }).expect(200);
  await eventually(() => shop.staff.get(`/api/invoice/download/${id}`).expect(200));
  await makeLate(shop, id, 35);
  await shop.becomes(id, { flags: ['payment_overdue'] });
  await press(desk, 'Customer’s page');
  await see(desk, 'Sistem Vulcan');
  await see(desk, /4\.000.lei overdue/);
  await expectSoundAtBothWidths(desk, 'customer');

  await go(desk, 'Who owes me');
  await see(desk, 'Cargus');
  await see(desk, 'No payout is marked yet');
  await expectSoundAtBothWidths(desk, 'who-owes-me');
  await go(desk, 'Today');
  await press(desk, /Overdue debts/);
  await press(desk, '1 order: Brânză');
  await desk.getByRole('button', { name: 'Send a reminder' }).dblclick();
  await see(desk, 'Last reminder');
  await expectSoundAtBothWidths(desk, 'debtor-orders');

  const mail = await eventually(async () => {
    const reminders = (await shop.mailsAbout(id)).filter(({ subject }) => subject.startsWith('Reamintire'));
    expect(reminders).toHaveLength(1);
    return reminders[0];
  });
  const { page } = await visitor('en', PHONE);
  await page.goto(/http\S+order-links\S+/.exec(mail.text)?.[0] ?? '');
  await see(page, 'Due date:');
  await expectSoundScreen(page, 'order-on-terms');
  await press(page, /other way/i);
  await choose(page, 'Card online');
  expect(await page.getByRole('radio', { name: /counter|cash/i }).count()).toBe(0);
  await press(page, 'Pay');
  await atProvider(page, 'approve');
  await shop.becomes(id, { paymentState: 'paid', flags: [] });
});
