import { NAMELESS_BUYER } from '@rigshop/contracts/names';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

const address = { address: 'Strada Testelor 1', city: 'Arad', county: 'Arad' };

let shop: TestShop;
let product: number;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments', 'svc-documents']);
  product = await shop.addProduct({ stock: null });
});
afterAll(() => shop.close());

const post = async (path: string, body: object, status = 200) =>
  (await shop.staff.post(`/api/admin/${path}`).send(body).expect(status)).body;
const read = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const search = async (words: string, more = {}) =>
  (await post('customers/search', { search: words, ...more })).rows;
const enter = async (buyer: object, items = [{ productId: product }]) =>
  (await post('orders', { items, ...buyer }, 201)).order;
const walkIn = async (buyer: object, intake = { device: 'Laptop' }) =>
  (await post('service-orders', { serviceId: 1, intake, ...buyer }, 201)).order;
const correct = (id: string, change: object) =>
  shop.staff.patch(`/api/admin/orders/${id}`).send(change).expect(200);
async function handOver(order: { id: string; total: number }) {
  await shop.pay(order);
  await post(`orders/${order.id}/fulfilment`, { state: 'picked_up' });
}

test('a person’s orders and jobs are one customer, who is found as people type', async () => {
  const buyer = { fullName: 'Ștefan Țăranu', email: 'stefan@test.example', phone: '0755 987 654' };
  const first = await shop.buy(product, { ...buyer, email: 'Stefan@Test.example' });
  const job = await walkIn(buyer);
  const last = await enter({ ...buyer, phone: '', language: 'en' });
  await handOver(last);

  for (const words of [
    'taranu stefan',
    'ŞTEFAN ţăr',
    '+40 755 98 76 54',
    '0040755987654',
    '987654',
    'stefan@test',
  ])
    expect([words, await search(words)]).toMatchObject([words, [{ id: first.id, orders: 2, jobs: 1 }]]);
  for (const words of ['%', '_', "stefan' --zz"]) expect(await search(words)).toEqual([]);

  expect(await read(`customers/${job.id}`)).toMatchObject({
    ...buyer,
    id: first.id,
    language: 'en',
    shippingAddress: { address: 'Strada Testelor 1', city: 'Cluj-Napoca', county: 'Cluj' },
    spent: 1000,
    owed: 0,
    awaited: first.total + job.total,
  });
  const { body, headers } = await shop.staff.get(`/api/admin/customers/${first.id}/history?limit=2`);
  expect([body.map(({ id }) => id), headers['x-total-count']]).toEqual([[last.id, job.id], '3']);
});

test('a company is one customer whoever orders, and a stranger who types its CUI does not change its details', async () => {
  const company = { name: 'Brânză și Fiii SRL', cui: 'RO 14399840' };
  const own = await enter({
    fullName: 'Ion Brânză',
    email: 'ion@firma.example',
    company,
    billingAddress: address,
  });
  await handOver(own);
  await shop.buy(product, {
    fullName: 'Un Străin',
    email: 'x@test.example',
    company: { name: 'Alta', cui: '14399840' },
  });

  for (const words of ['ro14399840', 'RO 1439 9840', '14399840', 'CUI: 14.399.840', 'branza srl', 'strain'])
    expect([words, await search(words)]).toMatchObject([
      words,
      [
        {
          name: company.name,
          taxId: 'RO14399840',
          orders: 2,
          email: 'ion@firma.example',
          shippingAddress: null,
        },
      ],
    ]);
  expect(await search('', { only: 'companies' })).toMatchObject([{ id: own.id }]);
});

test('a corrected order moves to its customer, and a nameless sale has none until it is named', async () => {
  const right = await enter({ fullName: 'Mara Corect', email: 'mara@test.example' });
  const mistyped = await enter({ fullName: 'Mara Corect', email: 'mraa@test.example' });
  const nameless = await enter({ fullName: NAMELESS_BUYER });
  expect([await search('mara corect'), await search('client magazin')]).toMatchObject([[{}, {}], []]);
  expect([right.hasCustomer, nameless.hasCustomer]).toEqual([true, false]);
  expect((await shop.staff.get(`/api/admin/customers/${nameless.id}`).expect(404)).body.code).toBe(
    'no_customer',
  );

  await correct(mistyped.id, { email: 'mara@test.example' });
  await correct(nameless.id, { fullName: 'Mara Corect', email: 'mara@test.example' });
  expect(await search('mara corect')).toMatchObject([{ id: right.id, orders: 3 }]);
  expect(await search('mraa')).toEqual([]);
});

test('machines are the PCs and serials that they still have, and each device that they brought in', async () => {
  const buyer = { fullName: 'Dan Mașinist', phone: '0766000111' };
  const [drive, cable] = [
    await shop.addProduct({ name: 'SSD 2 TB' }),
    await shop.addProduct({ name: 'Cablu HDMI' }),
  ];
  const pc = await shop.addProduct({ name: 'Sistem Vulcan' });
  const sale = await enter(
    buyer,
    [pc, drive, cable].map((productId) => ({ productId })),
  );
  await correct(sale.id, { serials: [{ line: 1, serials: ['SSD-1'] }] });
  expect(await read(`customers/${sale.id}/machines`)).toEqual([]);
  await handOver(sale);
  await walkIn(buyer, { device: 'Laptop vechi', serial: 'lt 77' });
  const again = await walkIn(buyer, { device: 'Laptop', serial: 'LT-77' });
  const visit = { kind: 'brought', orderId: again.id, serial: 'LT-77' };
  const kept = { kind: 'bought', name: 'Sistem Vulcan', serial: null };
  expect(await read(`customers/${sale.id}/machines`)).toMatchObject([visit, kept, { serial: 'SSD-1' }]);

  await post(`payments/${sale.id}/refunds`, { lines: [{ line: 1 }], method: 'banktransfer' }, 201);
  await eventually(async () =>
    expect(await read(`customers/${sale.id}/machines`)).toMatchObject([visit, kept]),
  );
  expect(await read(`customers/${sale.id}`)).toMatchObject({ spent: 2000 });
});

test('the balance tells a debt from an unpaid order and from money that goes back', async () => {
  const buyer = { fullName: 'Sold Amestecat', email: 'sold@test.example' };
  const [part, over] = [await enter(buyer), await enter(buyer), await enter(buyer)];
  await shop.pay({ id: part.id, total: 400 });
  await shop.pay({ id: over.id, total: 1025.5 });
  expect(await read(`customers/${part.id}`)).toMatchObject({
    owed: 600,
    awaited: 1000,
    owedBack: 25.5,
    spent: 1000,
  });
  expect(await search('', { only: 'owing' })).toMatchObject([{ id: part.id }]);
});

test('a name that grows long when it is folded is still taken', async () => {
  const fullName = Array.from({ length: 200 }, (_item, at) => String.fromCodePoint(0x3300 + (at % 88))).join(
    '',
  );
  const { id } = await enter({ fullName, email: 'lung@test.example' });
  expect(await search('lung@test')).toMatchObject([{ id }]);
});

test('a technician finds only what jobs have said', async () => {
  const technician = shop.guest();
  await technician.post('/api/admin/session').send((await shop.hire('technician')).credentials);
  const lookUp = async (words: string) =>
    (await technician.post('/api/admin/customers/lookup').send({ search: words }).expect(200)).body.rows;
  const buyer = { fullName: 'Vera Atelier', email: 'vera@test.example', phone: '0777000222' };
  await shop.buy(product, buyer);
  expect(await lookUp('vera')).toEqual([]);
  await walkIn(buyer);
  expect(await lookUp('vera')).toMatchObject([{ ...buyer, shippingAddress: null }]);
});

test('an erased person is no customer, and their sole trader’s terms go with them', async () => {
  const email = 'sters@test.example';
  const company = { name: 'Șters PFA', cui: '12345674' };
  const orders = [
    await enter({ fullName: 'Om Șters', email }),
    await enter({ fullName: 'Om Șters', email, company, billingAddress: address }),
  ];
  await shop.staff.put('/api/admin/company-terms/12345674').send({ days: 10, creditLimit: 500 }).expect(200);
  for (const { id } of orders) await post(`orders/${id}/fulfilment`, { state: 'cancelled' });
  expect((await post('privacy/export', { email })).records.terms).toEqual([
    { taxId: 'RO12345674', days: 10, creditLimit: 50_000 },
  ]);

  await eventually(() => post('privacy/erase', { email }));
  expect(await search('sters')).toEqual([]);
  const anew = await enter({ fullName: 'Altcineva', company, billingAddress: address });
  expect(await read(`customers/${anew.id}`)).toMatchObject({ orders: 1, terms: null });
});
