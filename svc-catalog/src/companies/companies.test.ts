import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { isCui } from '@rigshop/romania/identifiers';
import supertest from 'supertest';
import { vatStatusIn } from './memory';

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct();
});
afterAll(() => shop.close());
afterEach(() => (shop.register.faults = {}));

const PATH = '/api/company-lookups';
const lookUp = async (cui: string) => (await shop.guest().post(PATH).send({ cui }).expect(200)).body;
const sql = (statement: string, ...parameters: unknown[]) =>
  shop.query<Record<string, unknown>>('svc-catalog', statement, parameters);
const callsAbout = (cui: string) => shop.register.calls.filter(({ cuis }) => cuis.includes(Number(cui)));
const eventsAbout = async (cui: string) =>
  (await sql("SELECT envelope -> 'data' AS data FROM outbox WHERE envelope #>> '{data,cui}' = $1", cui)).map(
    ({ data }) => data,
  );
const age = (cui: string, by: string) =>
  sql('UPDATE companies SET checked_at = checked_at - $2::interval WHERE cui = $1', cui, by);

let last = 70_000_000;
function newFirm() {
  while (!isCui(String(++last)));
  shop.register.firms[last] = { name: `FIRMA ${last} SRL`, registerNumber: '', paysVat: true };
  return String(last);
}

test("a CUI gives the company as a form takes it, with ANAF's spelling mended", async () => {
  const [payer, exempt, soleTrader, inactive, struckOff, blank, unknown] = await Promise.all(
    ['90000014', 'ro 90000022', '90000030', '90000049', '90000057', '90000065', '90000073'].map(lookUp),
  );
  expect(payer).toEqual({
    result: 'found',
    checkedAt: expect.any(String),
    company: {
      cui: 'RO90000014',
      name: 'EXEMPLU ȘTIINȚĂ ȘI JOCURI S.R.L.',
      registerNumber: 'J40/1234/2020',
      paysVat: true,
      status: 'active',
      address: {
        address: 'Bld. Exemplelor nr. 12, bl. A2, et. 3',
        city: 'Sector 3',
        county: 'București',
        postcode: '030167',
      },
    },
  });
  expect(exempt.company).toMatchObject({ cui: '90000022', paysVat: false, address: { city: 'Cluj-Napoca' } });
  expect(soleTrader.company.address).toMatchObject({ address: 'nr. 27', county: 'Iași', postcode: '' });
  expect([inactive.company.status, struckOff.company.status]).toEqual(['inactive', 'struck_off']);
  expect(blank.company.address).toEqual({ address: '', city: '', county: '', postcode: '' });
  expect(unknown).toEqual({ result: 'not_in_demo', company: null, checkedAt: null });
  expect(await eventsAbout('90000073')).toEqual([]);
  expect(await eventsAbout('90000014')).toEqual([
    { cui: '90000014', paysVat: true, checkedAt: payer.checkedAt },
  ]);
  await shop.guest().post(PATH).send({ cui: '90000015' }).expect(400);
});

test('a CUI that the register lacks pays no VAT in a live shop, and has no answer in a demo', () => {
  expect(vatStatusIn({ company: null }, 'live')).toBe(false);
  expect(vatStatusIn({ company: null }, 'demo')).toBeNull();
});

test('an answer is kept for a day, serves for a week while ANAF is down, and is then forgotten', async () => {
  const cui = newFirm();
  await lookUp(cui);
  shop.register.firms[cui] = { name: 'FIRMA SRL', registerNumber: '', paysVat: false };
  expect((await lookUp(`RO${cui}`)).company.paysVat).toBe(true);
  expect(callsAbout(cui)).toHaveLength(1);
  await age(cui, '25 hours');
  expect((await lookUp(cui)).company).toMatchObject({ cui, paysVat: false });

  shop.register.faults = { reply: 'down' };
  await age(cui, '6 days');
  expect((await lookUp(cui)).result).toBe('found');
  await age(cui, '1 day');
  expect((await lookUp(cui)).result).toBe('unavailable');
  await shop.part('svc-catalog').stop();
  await shop.part('svc-catalog').start();
  await eventually(async () => expect(await sql('SELECT FROM companies WHERE cui = $1', cui)).toEqual([]));
});

test.each(['moved', 'html', 'empty'] as const)(
  'a reply that is %s says nothing of the company',
  async (reply) => {
    const cui = newFirm();
    shop.register.faults = { reply };
    expect(await lookUp(cui)).toEqual({ result: 'unavailable', company: null, checkedAt: null });
    await eventually(() => expect(callsAbout(cui)).toHaveLength(1));
    expect(await eventsAbout(cui)).toEqual([]);
  },
);

test('two replicas share one call a second, and what waits goes together', async () => {
  const replica = await shop.replicate('svc-catalog');
  const cuis = Array.from({ length: 120 }, newFirm);
  const before = shop.register.calls.length;
  await atOnce(cuis.length, (at) =>
    (at % 2 ? supertest(replica) : shop.guest()).post(PATH).send({ cui: cuis[at] }).expect(200),
  );
  await eventually(async () =>
    expect(await sql('SELECT FROM companies WHERE cui = ANY ($1)', cuis)).toHaveLength(120),
  );
  await shop.part('svc-catalog-replica').stop();
  expect(shop.register.calls.filter(({ isRefused }) => isRefused)).toEqual([]);
  const asked = shop.register.calls.slice(before).map((call) => call.cuis);
  expect(asked.flat().toSorted((a, b) => a - b)).toEqual(cuis.map(Number));
  expect(asked.length).toBeLessThan(30);
});

test('while ANAF hangs the buyer types on and orders, and the CUI is looked up later by itself', async () => {
  const cui = newFirm();
  shop.register.faults = { reply: 'hang' };
  expect((await lookUp(cui)).result).toBe('unavailable');
  await shop.buy(product, { company: { name: 'Firma SRL', cui } });
  await eventually(async () =>
    expect(await sql("SELECT FROM owed_work WHERE kind = 'companies'")).toHaveLength(1),
  );
  shop.register.faults = {};
  await eventually(async () => expect(await eventsAbout(cui)).toMatchObject([{ paysVat: true }]));
  expect(await sql("SELECT FROM owed_work WHERE kind = 'companies'")).toEqual([]);
});

test("an order hears a remembered answer again, and a sole trader's erasure takes it all", async () => {
  const cui = newFirm();
  const email = 'titular@test.example';
  await lookUp(cui);
  const { id, buyer } = await shop.buy(product, { email, company: { name: 'Titular PFA', cui: `RO${cui}` } });
  await eventually(async () => expect(await eventsAbout(cui)).toHaveLength(2));
  expect(callsAbout(cui)).toHaveLength(1);

  const exported = await shop.staff.post('/api/admin/privacy/export').send({ email }).expect(200);
  expect(exported.body.records.companyLookups).toMatchObject([{ company: { name: `FIRMA ${cui} SRL` } }]);
  await buyer.post(`/api/orders/${id}/cancel`).send({}).expect(200);
  await eventually(() => shop.staff.post('/api/admin/privacy/erase').send({ email }).expect(200));
  expect(await sql('SELECT FROM companies WHERE cui = $1', cui)).toEqual([]);
  expect(await eventsAbout(cui)).toEqual([]);
});
