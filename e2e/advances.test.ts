import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { atProvider, choose, confirmDialog, shopWithVisitors } from './visitors';

const { theShop, staff, visitor } = shopWithVisitors();
let shop: TestShop;
beforeAll(() => {
  shop = theShop();
});

test('staff knock 50 lei off a paid order, and its storno follows', async () => {
  const order = await shop.buy(await shop.addProduct());
  await shop.pay(order);
  await shop.becomes(order.id, { status: 'completed' });

  const desk = await staff(`/admin/orders/${order.id}`);
  await press(desk, 'Refund an amount');
  const dialog = desk.getByRole('dialog');
  await dialog.getByLabel('For', { exact: true }).selectOption({ label: 'Test PC' });
  await dialog.getByLabel('Amount (lei)').fill('1.200');
  await see(desk, /up to 1\.000\slei/);
  await dialog.getByLabel('Amount (lei)').fill('50 lei');
  await dialog.getByLabel('Reason').fill('A scratch on the side panel');
  await see(desk, /Send 50\slei to the customer yourself/);
  await expectSoundScreen(desk, 'admin-reduction');
  await desk.setViewportSize(PHONE);
  await expectSoundScreen(desk, 'admin-reduction');
  await confirmDialog(desk, /Refund 50/);
  await see(desk, /Price reduced by 50\slei: A scratch on the side panel/);
  await see(desk, /Credit note \w+-\d+/);
  await expectSoundScreen(desk, 'admin-reduced');
});

test('staff ask for half, the buyer pays it from the mail, and the final invoice deducts it', async () => {
  const { id } = await shop.buy(await shop.addProduct(), { paymentMethod: 'cash' });
  const desk = await staff(`/admin/orders/${id}`);
  await press(desk, 'Ask for an advance');
  await see(desk, /530\slei/);
  await expectSoundScreen(desk, 'admin-advance');
  await confirmDialog(desk, 'Ask for it');
  await see(desk, /Waiting for an advance of 530\slei/);
  await eventually(async () =>
    expect(await desk.getByLabel('Received by').inputValue()).toBe('banktransfer'),
  );
  await desk.setViewportSize(PHONE);
  await expectSoundScreen(desk, 'admin-advance-awaited');

  const link = await eventually(async () => {
    const mail = (await shop.mailsAbout(id)).find(({ subject }) => subject.startsWith('Avansul'));
    return new URL(/http\S+/.exec(mail?.text ?? '')?.[0] ?? '');
  });
  const { page } = await visitor('ro', PHONE);
  await page.goto(link.pathname + link.search);
  await see(page, /avans de 530\slei/);
  await expectSoundScreen(page, 'advance-asked');
  await press(page, 'Plătește acum');
  await choose(page, 'Transfer bancar');
  await expectSoundScreen(page, 'advance-options');
  await press(page, 'Continuă');
  await page.getByText(/^530\slei$/).waitFor();
  await expectSoundScreen(page, 'advance-transfer');
  await page.goto(`/payment-options/${id}`);
  await choose(page, 'Card online');
  await press(page, /Plătește 530/);
  await atProvider(page, 'approve');
  await see(page, /Am primit avansul. Plătești curierului 530\slei/);
  await see(page, 'Factură de avans');
  await expectSoundScreen(page, 'advance-paid');

  await shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state: 'shipped' }).expect(200);
  const { documents } = await eventually(async () => {
    const { body } = await shop.staff.get(`/api/invoice/status/${id}`);
    expect(body.documents).toHaveLength(2);
    return body;
  });
  const [advance, final] = await Promise.all(
    documents.map(async (each) =>
      pdfText((await shop.staff.get(`/api/documents/${id}/${each.id}`).expect(200)).body),
    ),
  );
  expect(advance).toMatch(/Factură de avans/i);
  expect(final).toContain(`Avans conform facturii ${documents[0].number}`);
});
