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
