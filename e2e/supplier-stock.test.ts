import { expectSoundScreen, PHONE, press, see } from './browser';
import { checkOut, choose, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors();

test("a shopper is told of the wait for a supplier's stock, and the order moves on when its goods are received", async () => {
  const shop = theShop();
  const post = (path: string, body: object) => shop.staff.post(`/api/admin/${path}`).send(body);
  const productId = await shop.addProduct({ name: 'Placă video la furnizor', stock: 1 });
  const supplier = await post('suppliers', { name: 'Distribuitor Test', leadDays: 3, sellsFromStock: true });
  const supplierId = supplier.body.id;
  await post(`suppliers/${supplierId}/offers`, { productId, code: 'GPU', cost: 600, stock: 5 }).expect(200);

  const { page } = await visitor('en', PHONE);
  await checkOut(page, productId);
  await choose(page, 'Bank transfer');
  await shop.buy(productId, { email: 'quicker@test.example' });
  await press(page, /^Order with/);
  await see(page, 'A product now has to come from the supplier');
  await see(page, 'In supplier stock: the order leaves 4 working days later.');
  await expectSoundScreen(page, 'checkout-supplier-stock');
  await press(page, /^Order with/);
  await page.waitForURL(/\d{8}$/);
  const id = orderIdIn(page);
  await page.goto(`/order-confirmation/${id}`);
  await see(page, /coming from our supplier. We expect them here by/);
  await expectSoundScreen(page, 'order-awaits-goods');

  const shopper = (await visitor('ro')).page;
  await shopper.goto(`/products/${productId}`);
  await see(shopper, 'În stocul furnizorului');
  await see(shopper, /București: 5–6 zile lucrătoare/);
  await expectSoundScreen(shopper, 'product-supplier-stock');

  await shop.pay(await shop.order(id));
  await shop.becomes(id, { paymentState: 'paid' });
  const desk = await staff(`/admin/orders/${id}`, 'ro');
  await see(desk, 'De primit de la furnizor: 1');
  await expectSoundScreen(desk, 'admin-order-awaits-goods');
  await post('goods-receipts', { supplierId, lines: [{ productId, quantity: 1, unitCost: 600 }] }).expect(
    201,
  );
  await shop.becomes(id, { awaitsGoods: false });
  await desk.reload();
  await see(desk, 'Marfa așteptată a sosit');
});
