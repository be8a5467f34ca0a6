import { eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import type { Page } from 'playwright-core';
import { expectSoundAtBothWidths, press, see } from './browser';
import { atProvider, shopWithVisitors } from './visitors';

const { theShop, staff, visitor } = shopWithVisitors();

async function addProduct(desk: Page, name: string) {
  await desk.getByRole('searchbox', { name: 'Search the catalogue' }).fill(name);
  await press(desk, name);
}

const documentsOf = async (id: string) =>
  (await theShop().staff.get(`/api/invoice/status/${id}`)).body.documents.map(({ total }) => total);

test('staff swap a drive on a paid order, the buyer pays the difference from the mail, and later exchanges it', async () => {
  const shop = theShop();
  const [pc, small] = [
    await shop.addProduct({ name: 'Sistem Vulcan', price: 4000 }),
    await shop.addProduct({ name: 'Disc Rapid 1 TB', price: 400 }),
    await shop.addProduct({ name: 'Disc Rapid 2 TB', price: 700, stock: 1 }),
  ];
  const buyer = shop.guest();
  const placed = await buyer
    .post('/api/orders')
    .send(
      orderFor(
        [
          [pc, 1],
          [small, 1],
        ],
        { language: 'en', paymentMethod: 'netopia' },
      ),
    )
    .expect(201);
  const { id, total } = placed.body.order;
  await buyer.get(shop.providers.choose(await shop.startPayment({ id, total, buyer }, 'netopia'), 'approve'));
  await eventually(async () => expect(await documentsOf(id)).toEqual([4460]));

  const desk = await staff(`/admin/orders/${id}`);
  await press(desk, 'Edit the order');
  await press(desk, 'Remove: Disc Rapid 1 TB');
  await addProduct(desk, 'Disc Rapid 2 TB');
  const drive = desk.getByRole('group', { name: 'Disc Rapid 2 TB' });
  await drive.getByLabel('Units').fill('2');
  await see(desk, 'units that can be added: 1');
  await drive.getByLabel('Units').fill('1');
  await drive.getByLabel('Unit price').fill('679,90');
  await press(desk, 'Add something not in the catalogue');
  const free = desk.getByRole('group', { name: 'Free line' });
  await free.getByLabel('What is sold').fill('Clonare disc');
  await free.getByLabel('It is work').check();
  await free.getByLabel('Unit price').fill('fifty');
  await desk.keyboard.press('Tab');
  await free.locator('[aria-invalid=true]').waitFor();
  await see(desk, 'is missing or cannot be read');
  await free.getByLabel('Unit price').fill('50 lei');
  await free.locator('[aria-invalid=true]').waitFor({ state: 'detached' });
  await see(desk, /^329,90.lei$/);
  await see(desk, 'Credit note to be issued');
  await desk.getByLabel('Why it changes').fill('Vrea mai mult spațiu');
  await expectSoundAtBothWidths(desk, 'order-edit');
  await press(desk, 'Confirm the edit');
  await see(desk, 'Order edited');
  await eventually(async () => expect(await documentsOf(id)).toEqual([4460, -4460, 4789.9]));
  await expectSoundAtBothWidths(desk, 'order-edited');
  expect(await desk.getByRole('option').allInnerTexts()).not.toContain('Exchange');

  const link = await eventually(async () => {
    const mail = (await shop.mailsAbout(id)).find(({ subject }) => subject.includes('has changed'));
    return /http\S+/.exec(mail.text)[0];
  });
  const { page } = await visitor();
  await page.goto(link);
  await see(page, /329,90.lei/);
  await expectSoundAtBothWidths(page, 'order-difference');
  await press(page, 'Pay now');
  await page
    .getByRole('button', { name: /^Pay 329,90/ })
    .or(page.getByRole('button', { name: 'Continue' }))
    .click();
  await atProvider(page, 'approve');
  await shop.becomes(id, { paymentState: 'paid', amountPaid: 4789.9 });

  for (const state of ['shipped', 'delivered'])
    await shop.staff.post(`/api/admin/orders/${id}/fulfilment`).send({ state }).expect(200);
  await desk.reload();
  await press(desk, 'Exchange for other goods');
  await desk.getByRole('combobox', { name: 'Disc Rapid 2 TB' }).selectOption('1');
  await addProduct(desk, 'Disc Rapid 1 TB');
  await see(desk, /^279,90.lei$/);
  await expectSoundAtBothWidths(desk, 'exchange');
  await press(desk, 'Confirm the exchange');
  await see(desk, 'This is the new order');
  const next = desk.url().split('/').at(-1);
  await shop.becomes(next, { paymentState: 'paid', total: 400 });
  await eventually(async () => expect(await documentsOf(next)).toEqual([400]));
  await eventually(async () => expect((await documentsOf(id)).at(-1)).toBe(-679.9));
  expect(shop.providers.charges(id).map(({ refunded }) => refunded)).toEqual([0, 27_990]);
});
