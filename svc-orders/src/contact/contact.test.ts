import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-documents'])));
afterAll(() => shop.close());

const message = {
  name: 'Test Visitor',
  email: 'visitor@test.example',
  subject: 'Întrebare\r\nBcc: other@test.example',
  message: 'Rândul 1\n<b>Rândul 2</b>',
  consent: true,
};
const send = (fields: object = {}) =>
  shop
    .guest()
    .post('/api/contact-messages')
    .send({ ...message, ...fields });

test('a message is stored once, shown to staff and mailed to the shop, as text', async () => {
  await atOnce(5, () => send().set('idempotency-key', 'once').expect(201));
  expect((await shop.staff.get('/api/admin/contact-messages')).body).toMatchObject([
    { email: message.email, message: message.message },
  ]);

  const [mail] = await eventually(async () => {
    const mails = await shop.mailsAbout('Întrebare');
    expect(mails).toMatchObject([
      { to: 'contact@rigshop.example', subject: 'Mesaj nou: Întrebare Bcc: other@test.example' },
    ]);
    return mails;
  });
  expect((await shop.guest().get(`/api/inbox/${mail?.id}/html`)).text).toContain('&lt;b&gt;Rândul 2');
});

test('a message without consent, or too long, names its fault', async () => {
  const { body } = await send({ consent: false, message: 'x'.repeat(5001) }).expect(400);
  expect(Object.keys(body.fields)).toEqual(['message', 'consent']);
});

test("a reply is mailed once, in the visitor's language, and marks the message done", async () => {
  const { id } = (await send({ subject: 'Fan noise' }).query({ lang: 'en' }).expect(201)).body;
  const open = () => shop.staff.get('/api/admin/contact-messages?state=open&search=NOISE+randul');
  await open().expect('x-total-count', '1');
  await atOnce(3, () =>
    shop.staff
      .post(`/api/admin/contact-messages/${id}/replies`)
      .send({ text: 'Bring it in.\n<i>Today</i>' })
      .expect(200),
  );
  await open().expect('x-total-count', '0');
  expect(
    await shop.query('svc-orders', "SELECT FROM outbox WHERE envelope ->> 'type' = 'contact.replied'"),
  ).toHaveLength(1);

  const [mail] = await eventually(async () => {
    const mails = await shop.mailsAbout('Re: Fan noise');
    expect(mails).toMatchObject([{ to: message.email }]);
    return mails;
  });
  expect((await shop.guest().get(`/api/inbox/${mail?.id}/html`)).text).toMatch(
    /&lt;i&gt;Today[^]*Your message of[^]*Rândul 1/,
  );
  await shop.staff.patch(`/api/admin/contact-messages/${id}`).send({ done: false }).expect(200);
  await open().expect('x-total-count', '1');
});

test('a mail that cannot go is listed as failed until it has gone', async () => {
  const failed = async () => (await shop.staff.get('/api/admin/failed-mails').expect(200)).body;
  await shop.part('inbox').stop();
  await send({ subject: 'Fără server' }).expect(201);
  const [{ id }] = await eventually(async () => {
    const mails = await failed();
    expect(mails).toContainEqual(
      expect.objectContaining({ kind: 'shop_contact_message', state: 'pending', to: null }),
    );
    return mails;
  });
  await shop.query('svc-documents', "UPDATE mails SET state = 'refused', due_at = NULL WHERE id = $1", [id]);
  await shop.part('inbox').start();
  await shop.staff.post(`/api/admin/failed-mails/${id}/retry`).expect(204);
  await eventually(async () => expect(await failed()).toEqual([]));
  expect(await shop.mailsAbout('Fără server')).toHaveLength(1);
  await shop.staff.post(`/api/admin/failed-mails/${id}/dismiss`).expect(404);
});
