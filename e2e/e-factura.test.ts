import { eventually } from '@rigshop/infra/testing/eventually';
import type { TestShop } from '@rigshop/infra/testing/test-shop';
import { expectSoundScreen, PHONE, press, see } from './browser';
import { confirmDialog, shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors({ anaf: true });
let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = theShop();
  product = await shop.addProduct({ stock: null });
});

async function sale(state: string, orderData = {}) {
  const order = await shop.buy(product, orderData);
  await shop.pay(order);
  await reaches(order.id, state);
  return order.id;
}
const reaches = (id: string, state: string) =>
  eventually(async () =>
    expect((await shop.staff.get(`/api/admin/invoices/${id}/filings`)).body[0]).toMatchObject({ state }),
  );

test('a rejection reaches Today, says what to correct, and is accepted once it is sent again', async () => {
  shop.anaf.fault({ errors: ['E: validari globale eroare: ERRIdentif: CUI cumparator incorect <b>'] });
  const id = await sale('rejected', { company: { name: 'Firma Greșită SRL', cui: '12345674' } });
  shop.anaf.fault();
  const page = await staff('/admin', 'ro', PHONE);
  await press(page, /Facturi respinse de ANAF/);
  await see(page, 'ANAF nu acceptă codul fiscal al clientului');
  await page.getByText('Mesajul ANAF').click();
  await see(page, 'CUI cumparator incorect <b>');
  await expectSoundScreen(page, 'admin-invoices-rejected');

  await shop.staff
    .patch(`/api/admin/orders/${id}`)
    .send({ company: { name: 'Firma de Test SRL', cui: '14399840' } })
    .expect(200);
  await press(page, `#${id}`);
  await see(page, 'Pleacă după ce ANAF acceptă factura');
  await press(page, 'Retrimite la ANAF');
  await eventually(async () => expect(await page.getByText('Acceptată de ANAF').count()).toBe(3));
  expect(shop.anaf.uploadsOf('DEMO-000001').at(-1).xml).toContain('Firma de Test SRL');
});

test('the owner authorises by way of ANAF, and decides on the older documents', async () => {
  shop.anaf.fault({ callback: 'no_code' });
  await shop.query('svc-documents', "UPDATE filing_services SET since = now() + interval '1 day'");
  const ids = [await sale('waiting'), await sale('waiting')];
  const page = await staff('/admin/connections');
  await press(page, 'Authorise again');
  await see(page, 'ANAF saw no certificate');
  shop.anaf.fault();
  await press(page, 'Back to Connections');
  await press(page, 'Authorise again');
  await see(page, 'ANAF is connected');
  await expectSoundScreen(page, 'admin-anaf-connected');

  await press(page, 'See them');
  await see(page, '2 documents from before the connection');
  await expectSoundScreen(page, 'admin-invoices-older');
  await press(page, 'Send them to ANAF');
  await confirmDialog(page, 'Send them to ANAF');
  for (const id of ids) await reaches(id, 'accepted');
  await page.goto(`/admin/invoices?search=${ids[0]}`);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Sealed ZIP')]);
  expect(download.suggestedFilename()).toBe('DEMO-000004.zip');
});
