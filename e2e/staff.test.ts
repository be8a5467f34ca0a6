import { eventually } from '@rigshop/infra/testing/eventually';
import { readFileSync } from 'node:fs';
import { TOTP } from 'otpauth';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();

test('an invited clerk chooses a password, turns on two-step sign-in and sees only their own work', async () => {
  const owner = await staff('/admin/staff');
  await press(owner, 'Invite someone');
  await owner.getByLabel('E-mail').fill('Clerk@Test.example');
  await press(owner, 'Send the invitation');
  const link = await owner.getByLabel('It works once').inputValue();
  await owner.keyboard.press('Escape');
  await expectSoundScreen(owner, 'admin-staff');

  const { page } = await visitor('ro', PHONE);
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
  await page.goto(link);
  await page.getByLabel('Parola nouă').fill('trei cuvinte potrivite');
  await press(page, 'Salvează parola');
  async function signIn() {
    await see(page, 'Ai uitat parola?');
    await page.getByLabel('E-mail').fill('clerk@test.example');
    await page.getByLabel('Parolă', { exact: true }).fill('trei cuvinte potrivite');
    await press(page, 'Intră în cont');
  }
  await signIn();
  await press(page, 'Meniu');

  await press(page, 'clerk@test.example');
  await press(page, 'Pornește');
  await page.getByRole('dialog').getByLabel('Parola actuală').fill('trei cuvinte potrivite');
  await press(page, 'Continuă');
  const secret = (await page.getByRole('dialog').locator('code').innerText()).replaceAll(' ', '');
  await page.getByLabel('Codul din aplicație').fill(new TOTP({ secret }).generate());
  await expectSoundScreen(page, 'admin-two-step');
  await confirmDialog(page, 'Confirmă codul');
  const recoveryCode = await page.locator('li code').first().innerText();

  await press(page, 'Meniu');
  await press(page, 'Ieși din cont');
  await signIn();
  await page.getByLabel('Codul din aplicație').fill(recoveryCode);
  await press(page, 'Intră în cont');
  await see(page, 'Coduri de recuperare rămase: 9');
  for (const path of ['settings', 'products/import']) {
    await page.goto(`/admin/${path}`);
    await see(page, 'Un proprietar îți poate schimba rolul.');
  }
  await page.goto(`/admin/products/${await theShop().addProduct()}`);
  await page.locator('form input:disabled').first().waitFor();
  expect(await page.locator('main form :is(input, button):enabled').count()).toBe(0);
  expect(refused).toEqual([]);

  await press(owner, 'Audit log');
  await see(owner, 'Used a recovery code');
  await expectSoundScreen(owner, 'admin-audit');
});

test("a technician starts in the workshop, and a job's page asks for nothing that the role lacks", async () => {
  const shop = theShop();
  const { credentials } = await shop.hire('technician');
  const walkIn = {
    fullName: 'Test Customer',
    phone: '0700000009',
    serviceId: 1,
    intake: { device: 'Tower' },
  };
  const { body } = await shop.staff.post('/api/admin/service-orders').send(walkIn).expect(201);
  const { page } = await visitor();
  const refused: string[] = [];
  page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
  await page.request.post('/api/admin/session', { data: credentials });
  await page.goto('/admin');
  await press(page, `#${body.order.id}`);
  await see(page, 'Tower');
  await expectSoundScreen(page, 'admin-technician');

  const menu = page.getByRole('navigation', { name: 'Back office' }).getByRole('group').getByRole('link');
  expect(await menu.allInnerTexts()).toEqual([
    'Jobs',
    'Board',
    'Calendar',
    'Walk-in',
    'Serials',
    'Supplier warranty',
  ]);

  const sale = await shop.buy(await shop.addProduct(), { phone: walkIn.phone });
  await page.getByRole('combobox', { name: 'Search everything' }).fill(walkIn.phone);
  await page.getByRole('option', { name: body.order.id }).waitFor();
  expect(await page.getByRole('option', { name: sale.id }).count()).toBe(0);
  await page.goto(`/admin/orders/${sale.id}`);
  await see(page, 'Payments');
  const actions = page.getByRole('button', { name: /Cancel the order|Serial numbers|Record/ });
  expect(await actions.count()).toBe(0);
  expect(refused).toEqual([]);
});

test("an erasure leaves a customer's name, e-mail and phone in no table but the invoices", async () => {
  const shop = theShop();
  const person = { fullName: 'Zamfira Pârjolea', email: 'forget.me@test.example', phone: '0744 123 987' };
  const said = `Call 0744.123.987 or write to ${person.email}`;
  const product = await shop.addProduct({ warrantyMonths: 24 });
  const bystander = await shop.buy(product, { notes: said });
  const sale = await shop.buy(product, { ...person, notes: said, county: 'Atlantis' });
  const unpaid = await shop.buy(product, { ...person, phone: '+40744123987 / 0722 555 444' });
  const post = (path: string, body: object) =>
    shop.staff
      .post(`/api/admin/${path}`)
      .send(body)
      .expect(({ ok, text }) => expect(ok || text).toBe(true));

  await post(`orders/${sale.id}/payments`, {
    method: 'banktransfer',
    amount: sale.total,
    reference: `PARJOLEA Z., zamfira. ${said}`,
  });
  await shop.becomes(sale.id, { status: 'completed' });
  for (const state of ['shipped', 'delivered']) await post(`orders/${sale.id}/fulfilment`, { state });
  for (const { id } of [sale, bystander]) await post(`orders/${id}/notes`, { text: said });
  const job = (await post('service-orders', { ...person, serviceId: 1, intake: { device: said } })).body
    .order;
  await post(`service-orders/${job.id}/notes`, { text: said });
  await post(`service-orders/${job.id}/quotes`, { labour: [{ name: 'Datele doamnei Pârjolea', price: 90 }] });
  await shop.staff.post(`/api/service-orders/${job.id}/approve`).send({ quoteNumber: 1 }).expect(200);
  await shop.staff
    .post(`/api/admin/service-orders/${job.id}/photos`)
    .type('image/png')
    .send(await (await visitor()).page.screenshot())
    .expect(({ ok }) => expect(ok).toBe(true));
  for (const [phone, count] of [
    ['0744123987', 3],
    ['0722555444', 1],
  ] as const) {
    expect((await post('privacy/search', { phone })).body.orders).toHaveLength(count);
    expect((await shop.staff.get(`/api/admin/orders?kind=any&search=${phone}`)).body).toHaveLength(count);
  }
  await shop
    .guest()
    .post('/api/contact-messages')
    .send({ name: person.fullName, email: person.email, subject: 'Hello', message: said, consent: true })
    .expect(201);

  const early = await shop.staff.post('/api/admin/privacy/erase').send(person).expect(409);
  expect(early.body.message).toContain(unpaid.id);
  await unpaid.buyer.post(`/api/orders/${unpaid.id}/cancel`).expect(200);
  await post(`service-orders/${job.id}/steps`, { state: 'cancelled' });
  await eventually(async () => {
    const waiting = 'SELECT FROM mails WHERE due_at IS NOT NULL';
    const cancelled = "SELECT FROM order_copies WHERE snapshot ->> 'fulfilmentState' = 'cancelled'";
    expect(await shop.query('svc-documents', cancelled)).toHaveLength(2);
    expect(await shop.query('svc-documents', waiting)).toHaveLength(0);
  });

  expect((await shop.staff.post('/api/admin/privacy/erase').send(person)).body.message).toContain(
    'e-Factura',
  );
  const correct = () =>
    shop.staff
      .patch(`/api/admin/orders/${sale.id}`)
      .send({ billingAddress: { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' } });
  await correct().expect(200);
  const filings = async () => (await shop.staff.get(`/api/admin/invoices?orderId=${sale.id}`)).body;
  const fileable = Array.from({ length: 3 }, () => ({ blockers: [] }));
  await eventually(async () => expect(await filings()).toMatchObject(fileable));

  async function tablesWith(pattern: string) {
    const found: string[] = [];
    for (const server of ['gateway', 'svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents'] as const) {
      const tables = "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'";
      const names = (await shop.query<{ name: string }>(server, tables)).map(({ name }) => name);
      const scan = names.map(
        (name) => `SELECT '${server} ${name}' AS name FROM "${name}" t WHERE t::text ~* $1`,
      );
      found.push(
        ...(await shop.query<{ name: string }>(server, scan.join(' UNION '), [pattern])).map(
          ({ name }) => name,
        ),
      );
    }
    return found;
  }
  const contacts = 'forget\\.me|744.?123.?987';
  expect(await tablesWith(contacts)).toEqual(
    expect.arrayContaining(['svc-orders outbox', 'svc-payments ledger']),
  );

  const page = await staff('/admin/privacy');
  await page.getByLabel('E-mail').fill('Forget.Me@test.example');
  await press(page, 'Find the customer');
  await see(page, 'Orders: 3 · Messages: 1');
  await expectSoundScreen(page, 'admin-privacy');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the data')]);
  const { records } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(records).toMatchObject({
    orders: [{ id: sale.id }, { id: unpaid.id }, { id: job.id }],
    payments: [{}],
  });
  const stored = await shop.staff.get(`/api/admin/service-orders/${job.id}/photos/${records.photos[0].id}`);
  expect(records.photos).toMatchObject([
    { content: `data:image/webp;base64,${stored.body.toString('base64')}` },
  ]);
  await press(page, 'Erase the data');
  await confirmDialog(page, 'Erase for good');

  // This sale has passed through every stream since.
  await shop.pay(bystander);
  await eventually(() =>
    bystander.buyer
      .get(`/api/invoice/status/${bystander.id}`)
      .expect(({ body }) => expect(body.invoice).toBeTruthy()),
  );
  expect(
    (await tablesWith(`${contacts}|Zamfira|rjolea`)).filter((name) => name !== 'svc-documents documents'),
  ).toEqual([]);
  const kept = `SELECT DISTINCT kind FROM documents t WHERE t::text ~* '${contacts}|Zamfira|rjolea'`;
  expect(await shop.query('svc-documents', `${kept} ORDER BY kind`)).toEqual([
    { kind: 'invoice' },
    { kind: 'storno' },
  ]);
  expect(await filings()).toMatchObject(fileable);
  expect((await correct()).body.code).toBe('order_erased');
  expect(await shop.order(bystander.id)).toMatchObject({ email: 'buyer@test.example' });
});

test('the owner finds a failing connection on Today, tests it, and connects a mail server', async () => {
  const shop = theShop();
  shop.providers.fault('paypal', { down: true });
  await shop.staff.post('/api/admin/connections/payments/paypal/tests').expect(200);
  const page = await staff('/admin');
  await press(page, /Connections that are failing/);
  await see(page, 'It gave no answer');
  await expectSoundScreen(page, 'admin-connections');
  shop.providers.heal();
  await press(page, 'Test: PayPal');
  await page.getByRole('region', { name: 'PayPal' }).getByText('Working').waitFor();

  const { ports, secrets } = shop.wiring();
  await press(page, 'Connect: Mail server');
  await page.getByLabel('SMTP server').fill(' 127.0.0.1');
  await page.getByLabel('Port').fill(String(ports.of('smtp')));
  await page.getByLabel('User').fill('rigshop');
  await page.getByLabel('Password').fill(`${secrets.smtp} `);
  await expectSoundScreen(page, 'admin-connections-mail');
  await confirmDialog(page, 'Test and save');
  await page.getByRole('region', { name: 'Mail server' }).getByText('Connected').waitFor();

  const phone = await staff('/admin/connections', 'ro', PHONE);
  await see(phone, 'Conectat');
  await expectSoundScreen(phone, 'admin-connections');
  await press(phone, 'Conectează: PayPal');
  await expectSoundScreen(phone, 'admin-connections-paypal');
  await phone.keyboard.press('Escape');
  await press(phone, 'Deconectează: Server de e-mail');
  await confirmDialog(phone, 'Deconectează');
  await phone.getByRole('region', { name: 'Server de e-mail' }).getByText('Simulator demo').waitFor();
});
