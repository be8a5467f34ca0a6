import { expectSoundAtBothWidths, press, see } from './browser';
import { confirmDialog, go, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();

test('an owner previews a rule, applies it, approves a large step and sets a cost', async () => {
  const shop = theShop();
  const supplier = await shop.staff.post('/api/admin/suppliers').send({ name: 'Depozit SRL' });
  const ids = [];
  for (const [name, price] of [
    ['Placă video Vârtej Furtună OC Edition 16 GB GDDR7, trei ventilatoare', 1199],
    ['Sursă Vârtej 850 W', 899],
  ] as const) {
    const productId = await shop.addProduct({ name, price, brand: 'Vârtej', stock: 4 });
    await shop.staff
      .post(`/api/admin/suppliers/${supplier.body.id}/offers`)
      .send({ productId, cost: 900 })
      .expect(200);
    ids.push(productId);
  }

  const page = await staff('/admin/price-rules', 'ro');
  await page.getByRole('link', { name: 'Regulă nouă' }).click();
  await page.getByLabel('Marcă').fill('vârtej');
  await page.getByLabel('Adaos la cost').fill('mult');
  await press(page, 'Vezi prețurile');
  await see(page, 'Scrie un procent între -50 și 1000');
  await page.getByLabel('Adaos la cost').fill('12,5 %');
  await page.getByLabel('Rotunjire').selectOption('ends_9_99');
  await press(page, 'Vezi prețurile');
  await see(page, 'Variație mare');
  await expectSoundAtBothWidths(page, 'pricing-preview');
  await press(page, 'Salvează și aplică');
  await see(page, 'Prețuri schimbate: 1. Trimise la aprobare: 1.');
  await expectSoundAtBothWidths(page, 'pricing-rules');

  await go(page, 'Azi');
  await page.getByRole('link', { name: /Prețuri de aprobat/ }).click();
  await see(page, 'Sursă Vârtej');
  await expectSoundAtBothWidths(page, 'pricing-approvals');
  await press(page, 'Aprobă: Sursă Vârtej 850 W');
  await page.getByText('Sursă Vârtej').waitFor({ state: 'detached' });

  await page.goto(`/admin/products/${ids[1]}`);
  await press(page, 'Stabilește costul');
  await page.getByLabel('Cost unitar (lei').fill('1.000,50');
  await confirmDialog(page, 'Salvează');
  await see(page, '4.002 lei');
  await page.getByLabel('Urmărit după serie').check();
  await expectSoundAtBothWidths(page, 'pricing-product');
  await press(page, 'Salvează');
  await page.locator('[data-active=false]').waitFor();
  expect((await shop.staff.get(`/api/admin/products/${ids[1]}`)).body).toMatchObject({
    price: 1229.99,
    needsSerial: true,
  });
});
