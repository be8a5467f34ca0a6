import type { OrderMail } from '@rigshop/contracts/documents';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-documents']);
  product = await shop.addProduct();
});
afterAll(() => shop.close());

const query = (statement: string, ...parameters: unknown[]) =>
  shop.query('svc-documents', statement, parameters);

test('a mail that was given up goes out when staff send it again', async () => {
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: (_address, _session, done) =>
      done(Object.assign(new Error('5.2.1 Mailbox closed'), { responseCode: 550 })),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  await shop.part('svc-documents').stop();
  await shop.replicate('svc-documents', {
    SMTP_URL: `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
  });
  const { id } = await shop.buy(product);
  await eventually(async () =>
    expect(await query(`SELECT FROM mails WHERE state = 'refused'`)).toHaveLength(2),
  );
  await shop.part('svc-documents-replica').stop();
  await new Promise<void>((resolve) => smtp.close(resolve));
  await shop.part('svc-documents').start();

  const confirmations = async () =>
    ((await shop.staff.get(`/api/admin/mails/${id}`)).body as OrderMail[]).filter(
      ({ kind }) => kind === 'placed',
    );
  const [refused] = await confirmations();
  expect(refused).toMatchObject({ state: 'refused', attempts: 1, lastError: 'EENVELOPE' });
  await shop.staff.post(`/api/admin/mails/${id}/${refused?.id}/resend`).expect(200);
  await eventually(async () =>
    expect(await confirmations()).toMatchObject([{ state: 'sent' }, { state: 'refused' }]),
  );
  expect(await shop.mailsAbout(id)).toMatchObject([{ to: 'buyer@test.example' }]);
});

test('with the mail server down the order succeeds, and its mail goes out once when it returns', async () => {
  await shop.part('inbox').stop();
  const { id } = await shop.buy(product);
  const [waiting] = await eventually(async () => {
    const mails: OrderMail[] = (await shop.staff.get(`/api/admin/mails/${id}`)).body;
    expect(mails.filter(({ state, lastError }) => state === 'pending' && lastError)).toHaveLength(2);
    return mails;
  });
  // Asking again for a mail that still waits makes no second one.
  const hurried = await shop.staff.post(`/api/admin/mails/${id}/${waiting?.id}/resend`).expect(200);
  expect(hurried.body.id).toBe(waiting?.id);
  await shop.part('inbox').start();
  await eventually(async () => expect(await shop.mailsAbout(id)).toHaveLength(2));
  expect(await query('SELECT FROM mails WHERE about_id = $1', id)).toHaveLength(2);
});

test('ordering and cancelling in a loop puts ten mails in a mailbox', async () => {
  const ids = [];
  for (let turn = 0; turn < 8; turn++) {
    const { id, buyer } = await shop.buy(product, { email: 'stranger@test.example' });
    await buyer.post(`/api/orders/${id}/cancel`).expect(200);
    ids.push(id);
  }
  await eventually(async () =>
    expect(await query('SELECT FROM mails WHERE about_id = ANY ($1) AND due_at IS NULL', ids)).toHaveLength(
      24,
    ),
  );
  await shop.guest().get('/api/inbox?to=stranger@test.example').expect('x-total-count', '10');
});

test('staff can give up a mail that keeps being put off, which then is owed no more', async () => {
  await shop.part('inbox').stop();
  const { id } = await shop.buy(product);
  const failed = await eventually(async () => {
    const { body } = await shop.staff.get('/api/admin/failed-mails');
    const waiting = body.filter(({ orderId }: { orderId: string }) => orderId === id);
    expect(waiting).toHaveLength(2);
    return waiting;
  });
  for (const mail of failed) await shop.staff.post(`/api/admin/failed-mails/${mail.id}/dismiss`).expect(204);
  expect(await query("SELECT FROM owed_work WHERE kind = 'mails'")).toEqual([]);
  await shop.part('inbox').start();
});
