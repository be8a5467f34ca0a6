import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { expectSoundScreen, press, see } from './browser';
import { confirmDialog, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();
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
  await confirmDialog(desk, /Refund 50/);
  await see(desk, /Price reduced by 50\slei: A scratch on the side panel/);
  await see(desk, /Credit note \w+-\d+/);
  await expectSoundScreen(desk, 'admin-reduced');
});
