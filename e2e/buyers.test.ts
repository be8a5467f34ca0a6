import { eventually } from '@rigshop/infra/testing/eventually';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import type { Page } from 'playwright-core';
import { expectSoundScreen, press, see } from './browser';
import { checkOut, confirmDialog, orderIdIn, shopWithVisitors } from './visitors';

const { theShop, visitor, staff } = shopWithVisitors({ couriers: true });

const CATANIA = { address: 'Via Etnea 1', city: 'Catania', county: 'CT', country: 'it', postcode: '95124' };
const SEAT = 'Bld. Exemplelor nr. 12, bl. A2, et. 3, Sector 3, București, 030167';

let product: number;
beforeAll(async () => (product = await theShop().addProduct()));
afterEach(() => (theShop().register.faults = {}));

const holds = (page: Page, label: string, value: string) =>
  eventually(async () => expect(await page.getByLabel(label).inputValue()).toBe(value));
const wasAsked = (cui: number) => theShop().register.calls.some(({ cuis }) => cuis.includes(cui));

async function place(page: Page) {
  await page.locator('main button[type=submit]').last().click();
  await page.waitForURL(/\d{8}$/);
  return theShop().order(orderIdIn(page));
}

/** The XML of an order's documents, on one line each, once there are so many. */
function xmlsOf(id: string, count = 1): Promise<string[]> {
  const { staff: owner } = theShop();
  return eventually(async () => {
    const { documents } = (await owner.get(`/api/invoice/status/${id}`)).body;
    expect(documents).toHaveLength(count);
    return Promise.all(
      documents.map(async (document) => {
        const { text } = await owner.get(`/api/admin/documents/${document.id}/ubl`).expect(200);
        return text.replace(/>\s+</g, '><').replace(/c[ab]c:/g, '');
      }),
    );
  });
}

describe('a CUI', () => {
  test('fills the blanks at checkout, and replaces what was typed only when asked to', async () => {
    const { page } = await visitor();
    await checkOut(page, product);
    await page.getByLabel('I am buying for a company').check();
    await page.getByLabel('CUI').fill('RO90000049');
    await see(page, /declared this company inactive/);
    await holds(page, 'CUI', '90000049');
    await holds(page, 'Company name', 'EXEMPLU INACTIV S.R.L.');
    await page.reload();
    await see(page, /declared this company inactive/);

    await page.getByLabel('CUI').fill('RO14399840');
    await see(page, /demo knows only its own examples/);
    await holds(page, 'CUI', 'RO14399840');

    await page.getByLabel('CUI').fill('90000014');
    await holds(page, 'Company name', 'EXEMPLU ȘTIINȚĂ ȘI JOCURI S.R.L.');
    await holds(page, 'Street and number', 'Strada Testelor 1');
    await expectSoundScreen(page, 'checkout-company');
    await press(page, 'Use ANAF’s details');
    expect(await place(page)).toMatchObject({
      company: { cui: 'RO90000014', registerNumber: 'J40/1234/2020' },
      billingAddress: SEAT,
    });
  });

  test('that is answered late fills nothing, and the buyer orders while ANAF is down', async () => {
    const { page } = await visitor();
    await checkOut(page, product);
    await page.getByLabel('I am buying for a company').check();
    const release = await theShop().lock('svc-catalog', 'LOCK companies IN EXCLUSIVE MODE');
    const late = page.waitForResponse(/company-lookups/);
    await page.getByLabel('CUI').fill('90000022');
    await eventually(() => expect(wasAsked(90_000_022)).toBe(true));
    theShop().register.faults = { reply: 'down' };
    await page.getByLabel('CUI').fill('RO18547290');
    await release();
    await late;
    await see(page, /ANAF is not answering/);
    await holds(page, 'Company name', '');
    await page.getByLabel('Company name').fill('Typed SRL');
    expect((await place(page)).company).toEqual({ name: 'Typed SRL', cui: 'RO18547290', registerNumber: '' });
  });

  test("fills a walk-in's invoice, and changes a saved buyer only when staff say so", async () => {
    const desk = await staff('/admin/service-orders/walk-in');
    await desk.getByLabel('Name', { exact: true }).fill('Counter Customer');
    await desk.getByLabel('Phone').fill('0700000000');
    await desk.getByLabel('Device', { exact: true }).fill('Laptop');
    await desk.getByLabel('The customer wants an invoice').check();
    await desk.getByLabel('Billed to a company').check();
    await desk.getByLabel('CUI').fill('90000014');
    await holds(desk, 'CUI', 'RO90000014');
    expect(await place(desk)).toMatchObject({ billingAddress: SEAT });

    const company = { name: 'Typed SRL', cui: '90000014', registerNumber: '' };
    const { id } = await theShop().buy(product, { company });
    await desk.goto(`/admin/orders/${id}`);
    await press(desk, 'Correct the buyer');
    await see(desk, /Registered for VAT/);
    await holds(desk, 'CUI', '90000014');
    await press(desk, 'Use ANAF’s details');
    await confirmDialog(desk, 'Save');
    expect(await theShop().order(id)).toMatchObject({ company: { cui: 'RO90000014' }, billingAddress: SEAT });
  });
});

describe('from abroad', () => {
  test('a firm keeps its number, which is not looked up though it would pass for a CUI', async () => {
    const { page } = await visitor();
    await checkOut(page, product);
    await page.getByLabel('I am buying for a company').check();
    await page.getByLabel('Country').selectOption('Czechia');
    await page.getByLabel('VAT or tax number').fill('90000057');
    await page.getByLabel('Company name').fill('Zkouška s.r.o.');
    await page.getByLabel('City').fill('Brno');
    await page.getByLabel('Postcode').fill('602 00');
    await expectSoundScreen(page, 'checkout-abroad');
    const order = await place(page);
    expect(order.billingAddress).toBe('Strada Testelor 1, Brno, 602 00, Czechia');
    await theShop().pay(order);
    const [xml] = await xmlsOf(order.id);
    expect(xml).toContain(
      '</PostalAddress><PartyLegalEntity><RegistrationName>Zkouška s.r.o.</RegistrationName><CompanyID>90000057<',
    );
    expect(wasAsked(90_000_057)).toBe(false);
  });

  test('Catania is filed in Italy, with its delivery in Romania, whose postcode the courier gets', async () => {
    const shop = theShop();
    const company = { name: 'Prova S.r.l.', cui: 'it 12345678901' };
    const sale = await shop.buy(product, { billingAddress: CATANIA, company, postcode: '400 114' });
    await shop.pay(sale);
    const [xml] = await xmlsOf(sale.id);
    expect(xml).toContain(
      '<PostalZone>95124</PostalZone><CountrySubentity>CT</CountrySubentity><Country><IdentificationCode>IT</IdentificationCode></Country></PostalAddress><PartyTaxScheme><CompanyID>IT12345678901<',
    );
    const delivery = /<Delivery>.*<PostalZone>400114<\/PostalZone><CountrySubentity>RO-CJ</;
    expect(xml).toMatch(delivery);
    expect(xml).toContain('<ID>S</ID><Percent>21<');
    const pdf = await eventually(() => shop.staff.get(`/api/invoice/download/${sale.id}`).expect(200));
    expect(await pdfText(pdf.body)).toMatch(
      /Catania, CT, 95124, Italia Cod fiscal: IT12345678901 Locul livrării: Strada/,
    );
    const found = await shop.staff.get('/api/admin/orders').query({ search: 'IT 12345678901' });
    expect(found.body).toMatchObject([{ id: sale.id }]);
    const sheet = await shop.staff.get('/api/admin/order-exports').query({ search: sale.id }).expect(200);
    expect(sheet.text).toMatch(/;400114;IT\r\n/);

    await shop.staff.post(`/api/admin/orders/${sale.id}/shipments`).send({ courier: 'fan' }).expect(201);
    expect(shop.couriers.fan.calls.map(({ body }) => body).join()).toContain('"zipCode":"400114"');

    const atHome = { billingAddress: { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' } };
    const correct = (body: object) => shop.staff.patch(`/api/admin/orders/${sale.id}`).send(body);
    expect((await correct(atHome).expect(409)).body.code).toBe('company_abroad');
    await correct({ shippingAddress: CATANIA }).expect(400);
    await correct({ ...atHome, company: null }).expect(200);
    const later = await xmlsOf(sale.id, 3);
    expect(later.filter((each) => delivery.test(each) && each.includes('Catania'))).toHaveLength(2);
    expect(later.filter((each) => !/Delivery|Catania/.test(each))).toHaveLength(1);
  });

  test.each([
    ['orderData.country', /only within Romania/, CATANIA],
    ['orderData.billingAddress.country', /ISO 3166/, { billingAddress: { ...CATANIA, country: 'Italia' } }],
    [
      'orderData.billingAddress.postcode',
      /give its country/,
      { billingAddress: { ...CATANIA, country: null } },
    ],
    ['orderData.company.cui', /billing address abroad/, { company: { name: 'Prova', cui: 'IT12345678901' } }],
    [
      'orderData.company.cui',
      /not valid/,
      { company: { name: 'Prova', cui: 'RO14399841' }, billingAddress: CATANIA },
    ],
  ])('%s is refused with %s', async (field, message, orderData) => {
    const { body } = await theShop()
      .guest()
      .post('/api/orders')
      .send(orderFor([[product, 1]], orderData))
      .expect(400);
    expect(body.fields).toEqual({ [field]: expect.stringMatching(message) });
  });
});
