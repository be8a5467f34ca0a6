import { imported } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
let suppliers: number[];
const admin = (path: string) => `/api/admin/${path}`;
const read = async (path: string) => (await shop.staff.get(admin(path)).expect(200)).body;
const post = (path: string, body: object) => shop.staff.post(admin(path)).send(body);
const put = (path: string, body: object) => shop.staff.put(admin(path)).send(body);

beforeAll(async () => {
  shop = await openTestShop(['svc-catalog']);
  suppliers = [];
  for (const name of ['Unu SRL', 'Doi SRL']) suppliers.push((await post('suppliers', { name })).body.id);
});
afterAll(() => shop.close());

const offer = (productId: number, cost: number, { from = 0, stock = 5 } = {}) =>
  post(`suppliers/${suppliers[from]}/offers`, { productId, cost, stock }).expect(200);
const priceOf = async (id: number) => (await read(`products/${id}`)).price;
const type = (id: number, price: number) =>
  shop.staff
    .patch(admin(`products/${id}`))
    .send({ price })
    .expect(200);
const saveRule = async (rule: object) =>
  (await put('price-rules', { markupPercent: 25, ...rule }).expect(200)).body;
const proposalFor = async (id: number) =>
  (await read('price-proposals?limit=200')).find(({ productId }) => productId === id);
const decide = ({ id }: { id: number }, decision: string) =>
  post(`price-proposals/${id}/decision`, { decision });

/** It costs 800, so that a markup of 25% and VAT make 1,210. */
async function ruledProduct(brand: string, rule = {}) {
  const id = await shop.addProduct({ brand, price: 1200, stock: 2 });
  await offer(id, 800);
  await saveRule({ brand, ...rule });
  expect(await priceOf(id)).toBe(1210);
  return id;
}

test('with no rule, an offer changes no price', async () => {
  const id = await shop.addProduct({ price: 1200 });
  await offer(id, 800);
  expect([await priceOf(id), await proposalFor(id)]).toEqual([1200, undefined]);
});

test('a preview changes nothing, and saving does what it showed', async () => {
  const add = (price: number) => shop.addProduct({ brand: 'Vârtej', category: 'mice', price });
  const ids = [await add(1200), await add(1300), await add(600), await add(1210), await add(50)];
  for (const id of ids.slice(0, 4)) await offer(id, 800);
  const [{ parent }] = (await read('categories?limit=200')).filter(({ slug }) => slug === 'mice');
  const save = { brand: 'VÂRTEJ', category: parent, markupPercent: 25 };
  const preview = async (query: string) =>
    (await post(`price-rules/preview?${query}`, { save }).expect(200)).body;

  expect(await preview('limit=2')).toMatchObject({
    raised: 1,
    lowered: 1,
    waiting: 1,
    unchanged: 1,
    withoutOffer: 1,
    prices: [
      {
        productId: ids[2],
        priceBefore: 600,
        price: 1210,
        cost: 800,
        margin: 200,
        marginPercent: 20,
        reason: 'jump',
      },
      { productId: ids[1], reason: null },
    ],
  });
  expect((await preview('limit=2&offset=2')).prices).toMatchObject([{ productId: ids[0] }]);
  expect(await priceOf(ids[0])).toBe(1200);

  expect(await saveRule(save)).toEqual({ changed: 2, waiting: 1 });
  expect(await Promise.all(ids.map(priceOf))).toEqual([1210, 1210, 600, 1210, 50]);
  expect(await saveRule(save)).toEqual({ changed: 0, waiting: 0 });
  expect((await read('price-rules')).filter(({ brand }) => brand === 'VÂRTEJ')).toHaveLength(1);
});

test("a rule's decrease is no promotion, but a later promotion is measured from it", async () => {
  const id = await ruledProduct('Zefir');
  await offer(id, 760);
  expect((await shop.guest().get(`/api/products/${id}`)).body).toMatchObject({
    price: 1149.5,
    previousPrice: null,
  });
  await offer(id, 800);
  expect((await type(id, 1100)).body.previousPrice).toBe(1149.5);
});

test('the best offer is the cheapest that is fresh and in stock, and a stale one changes nothing', async () => {
  const id = await ruledProduct('Crivăț');
  await offer(id, 720, { from: 1, stock: 0 });
  expect(await priceOf(id)).toBe(1210);
  await offer(id, 760, { from: 1 });
  expect(await priceOf(id)).toBe(1149.5);
  await shop.query(
    'svc-catalog',
    "UPDATE supplier_offers SET seen_at = now() - interval '1 year', by_hand = false WHERE product_id = $1",
    [id],
  );
  expect(await saveRule({ brand: 'Crivăț', markupPercent: 30 })).toEqual({ changed: 0, waiting: 0 });
});

test('dearer units on the shelf hold the price up, or without a least margin make it wait', async () => {
  const [held, asked] = [await ruledProduct('Șoim', { leastMargin: 10 }), await ruledProduct('Uliu')];
  for (const id of [held, asked]) {
    await put(`products/${id}/cost`, { unitCost: 980 }).expect(204);
    await offer(id, 760);
  }
  expect([await priceOf(held), await priceOf(asked)]).toEqual([1197.9, 1210]);
  expect(await proposalFor(asked)).toMatchObject({ reason: 'below_cost', cost: 980, margin: -30 });
});

test('a jump waits, is approved once, and is refused when its cost has moved since', async () => {
  const id = await ruledProduct('Țintă');
  await offer(id, 1000);
  const seen = await proposalFor(id);
  expect([seen.reason, seen.price, await priceOf(id)]).toEqual(['jump', 1512.5, 1210]);
  await shop.query('svc-catalog', 'UPDATE supplier_offers SET unit_cost = 120000 WHERE product_id = $1', [
    id,
  ]);
  expect((await decide(seen, 'approve').expect(409)).body.code).toBe('proposal_changed');
  expect(await priceOf(id)).toBe(1210);

  const anew = await proposalFor(id);
  const replies = await Promise.all([decide(anew, 'approve'), decide(anew, 'approve')]);
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 409]);
  expect((await read(`products/${id}/prices`)).map(({ price }) => price)).toEqual([1815, 1210, 1200]);
});

test('a rejected price is not asked again, and another is', async () => {
  const id = await ruledProduct('Vultur');
  await offer(id, 80);
  await decide(await proposalFor(id), 'reject').expect(204);
  await offer(id, 90);
  expect(await proposalFor(id)).toMatchObject({ price: 136.13 });
  await offer(id, 80);
  expect([await proposalFor(id), await priceOf(id)]).toEqual([undefined, 1210]);
  await offer(id, 760);
  expect(await priceOf(id)).toBe(1149.5);
});

test('a typed price stays until the owner agrees, even through a new rule', async () => {
  const id = await ruledProduct('Corb');
  await type(id, 1250);
  await offer(id, 800);
  expect(await proposalFor(id)).toBeUndefined();
  await saveRule({ brand: 'Corb', markupPercent: 30 });
  expect([(await proposalFor(id)).reason, await priceOf(id)]).toEqual(['typed', 1250]);

  await post(`products/${id}/rule-price`, { price: 1210 }).expect(409);
  await post(`products/${id}/rule-price`, { price: 1258.4 }).expect(204);
  await offer(id, 760);
  expect(await priceOf(id)).toBe(1195.48);

  const later = await shop.addProduct({ brand: 'Corb', price: 1250 });
  await offer(later, 800);
  expect([(await proposalFor(later)).reason, await priceOf(later)]).toEqual(['typed', 1250]);
});

test('a product that is kept out is neither repriced nor asked about', async () => {
  const id = await ruledProduct('Cocor');
  await offer(id, 80);
  await put(`products/${id}/pricing`, { keptOut: true }).expect(204);
  expect(await proposalFor(id)).toBeUndefined();
  await offer(id, 760);
  expect(await priceOf(id)).toBe(1210);
  expect(await read(`products/${id}/costing`)).toMatchObject({
    keptOut: true,
    rule: { brand: 'Cocor' },
    rulePrice: 1149.5,
  });
});

test('when a rule goes, its products follow the next one, or keep their price and stop waiting', async () => {
  const id = await shop.addProduct({ brand: 'Lăstun', category: 'headsets', price: 1200 });
  await offer(id, 800);
  await saveRule({ brand: 'Lăstun', category: 'headsets' });
  expect(await saveRule({ brand: 'Lăstun', markupPercent: 30 })).toEqual({ changed: 0, waiting: 0 });
  const remove = async () =>
    shop.staff.delete(admin(`price-rules/${(await read(`products/${id}/costing`)).rule.id}`)).expect(200);
  await remove();
  await offer(id, 80);
  await remove();
  expect([await priceOf(id), await proposalFor(id)]).toEqual([1258.4, undefined]);
});

test('approving all goes through every batch, and leaves what the owner has not seen', async () => {
  await post('price-proposals/decisions', { decision: 'reject', upToId: 2_000_000_000 }).expect(200);
  const rows = Array.from({ length: 520 }, (_none, at) => `ALL-${at};Cablu ${at};10;Roi`);
  await imported(shop, ['Cod;Denumire;Preț;Brand', ...rows].join('\n'));
  const offered = await shop.query<{ id: number }>(
    'svc-catalog',
    `INSERT INTO supplier_offers (supplier_id, code, product_id, cost, unit_cost)
     SELECT $1, sku, id, 80, 8000 FROM products WHERE brand = 'Roi' ORDER BY id RETURNING product_id AS id`,
    [suppliers[0]],
  );
  expect(await saveRule({ brand: 'Roi' })).toEqual({ changed: 0, waiting: 520 });
  const { waiting, newestId } = await read('pricing');
  expect(waiting).toBe(520);
  await type(offered[0].id, 11);
  await offer(offered[1].id, 90);

  const { body } = await post('price-proposals/decisions', { decision: 'approve', upToId: newestId }).expect(
    200,
  );
  expect(body).toEqual({ decided: 518, outdated: 1 });
  expect(await Promise.all([0, 1, 519].map((at) => priceOf(offered[at].id)))).toEqual([11, 10, 121]);
  expect((await read('pricing')).waiting).toBe(2);
});

test('with a largest step of 0, every change waits', async () => {
  const id = await ruledProduct('Erete');
  await put('pricing', { maxJumpPercent: 0 }).expect(204);
  await offer(id, 801);
  expect([(await proposalFor(id)).reason, await priceOf(id)]).toEqual(['jump', 1210]);
});

test('a rule for a category that does not exist, or with a misspelt field, is refused', async () => {
  for (const rule of [{ category: 'nimic' }, { markup: 5 }, { leastMarginPercent: 100 }])
    await put('price-rules', { markupPercent: 25, ...rule }).expect(400);
});
