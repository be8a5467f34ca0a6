import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { serialDesk } from '@rigshop/infra/testing/serial-desk';
import { readFile } from 'node:fs/promises';
import { expectSoundScreen, press, see } from './browser';
import { shopWithVisitors } from './visitors';

const { theShop, staff } = shopWithVisitors();
const { stocked, paid, takeBack, bringIn, ship, comesTo } = serialDesk(theShop);

test('a unit is scanned in, leaves by its serial, comes back faulty and is replaced by its supplier', async () => {
  const shop = theShop();
  const product = await stocked(['GV24-000117']);
  await shop.staff
    .post('/api/admin/stock-movements')
    .send({ cause: 'correction', lines: [{ id: product, change: 1 }] });
  const page = await staff(`/admin/products/${product}`, 'ro');
  const open = (path: string) => page.goto(new URL(`/admin/${path}`, page.url()).href);
  const dialog = page.getByRole('dialog');
  const submit = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
  await see(page, 'O bucată nu are încă serie');
  await expectSoundScreen(page, 'admin-product-serials');
  await press(page, 'Scanează raftul');
  await dialog.getByRole('textbox').pressSequentially('GV24-000118\n');
  await see(page, 'Seria GV24-000118 a fost înregistrată');
  await page.keyboard.type('GV24-000119\n');
  await see(page, 'ar avea mai multe serii (3) decât bucăți în stoc (2)');
  await expectSoundScreen(page, 'admin-scan-shelf');

  const id = await paid(product, 2);
  await open(`orders/${id}`);
  await see(page, 'pleacă doar cu seria fiecărei bucăți');
  await expectSoundScreen(page, 'admin-order-needs-serials');
  await press(page, 'Scanează seriile');
  await dialog.getByRole('textbox').fill('gv24 000117\nGV24-999');
  await submit('Salvează');
  await see(page, 'Seria GV24-999 nu este în stoc');
  await dialog.getByRole('textbox').fill('GV24-000117\nGV24-000118');
  await submit('Salvează');
  await comesTo('GV24-000117', 'reserved');
  await ship(id, []).expect(200);
  await takeBack(id, 2);

  await open(`orders/${id}`);
  await press(page, 'Repune în stoc');
  await dialog.getByLabel('GV24-000117').uncheck();
  await expectSoundScreen(page, 'admin-restock-serials');
  await dialog.locator('[type=submit]').click();
  await comesTo('GV24-000118', 'on_shelf');
  await press(page, /^Trimite la furnizor.*GV24-000117/);
  await dialog.getByLabel('Defect').fill('Artefacte după 10 minute <b>\nVentilatorul „țiuie”');
  await submit('Deschide garanția');
  await press(page, 'Marchează ca trimis');
  await dialog.getByLabel('Numărul RMA').fill('RMA 55/2027');
  await expectSoundScreen(page, 'admin-supplier-claim-send');
  await submit('Marchează ca trimis');
  await see(page, 'RMA 55/2027');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Nota pentru colet')]);
  const note = await pdfText(await readFile(await download.path()));
  for (const text of ['Distribuție IT SRL', 'F GV24-000117', 'RMA 55/2027', '10 minute <b>'])
    expect(note).toContain(text);
  await expectSoundScreen(page, 'admin-supplier-claim');
  await press(page, 'A venit un produs nou');
  await dialog.getByLabel('Seria produsului nou').fill('GV25-000001');
  await dialog.locator('[type=submit]').click();
  await comesTo('GV25-000001', 'on_shelf');

  const next = await paid(product);
  await ship(next, ['GV25-000001']).expect(200);
  const job = await bringIn(next);
  await open('service-orders/serials?serial=gv25000001');
  await see(page, 'Distribuție IT SRL');
  await expectSoundScreen(page, 'admin-serial-unit');
  await open(`orders/${job}`);
  await press(page, 'Trimite la furnizor');
  await submit('Deschide garanția');
  await see(page, 'Produsul este încă al cumpărătorului');
  await open('supplier-claims');
  await see(page, 'Înlocuit');
  await expectSoundScreen(page, 'admin-supplier-claims');
});
