import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog']);
});
afterAll(() => shop.close());

const post = (body: object) => shop.staff.post('/api/admin/suppliers').send(body);
const add = async (body: object) => (await post(body).expect(201)).body;
const change = (id: number, body: object) => shop.staff.patch(`/api/admin/suppliers/${id}`).send(body);
const setOffer = (id: number, body: object) =>
  shop.staff.post(`/api/admin/suppliers/${id}/offers`).send(body);
const offersOf = async (id: number) => (await shop.staff.get(`/api/admin/products/${id}/offers`)).body;
const found = async (query: string) =>
  (await shop.staff.get(`/api/admin/suppliers?${query}`)).body.map(({ id }) => id);

describe('a supplier', () => {
  it('is one, however its CUI is typed and however often it is sent', async () => {
    const replies = await Promise.all(
      ['RO 12345674', '12345674', 'ro12345674'].map((cui) => add({ name: 'Țesătura SRL', cui })),
    );
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(replies.filter(({ isNew }) => isNew)).toMatchObject([{ cui: '12345674', sellsFromStock: false }]);
    for (const search of ['tesatura', 'RO12345674', 's.r.l. tesa'])
      expect(await found(`search=${search}`)).toEqual([replies[0].id]);
  });

  it('may be foreign, but not mistyped', async () => {
    expect(await add({ name: 'Teile GmbH', cui: 'de 123456789' })).toMatchObject({ cui: 'DE123456789' });
    expect((await post({ name: 'Typo', cui: 'RO12345675' }).expect(400)).body.fields).toHaveProperty('cui');
  });

  it('refuses a key that was used for another', async () => {
    const send = (name: string) => post({ name }).set('idempotency-key', 'one');
    expect((await send('First').expect(201)).body.id).toBe((await send('First').expect(201)).body.id);
    await send('Second').expect(422);
  });

  it("cannot take another's CUI, or undo a colleague's change", async () => {
    await add({ name: 'Holder', cui: 'HU12345678' });
    const { id } = await add({ name: 'Other' });
    expect((await change(id, { cui: 'HU12345678' }).expect(409)).body.code).toBe('supplier_cui_taken');
    await change(id, { leadDays: 5 }).expect(200);
    await change(id, { leadDays: 1, was: { leadDays: 2 } }).expect(409);
  });

  it('shows a clerk its name alone, until it is archived', async () => {
    const { id } = await add({ name: 'Seen by clerk' });
    const clerk = shop.guest();
    await clerk.post('/api/admin/session').send((await shop.hire('clerk')).credentials);
    const names = async () => (await clerk.get('/api/admin/supplier-names?search=clerk').expect(200)).body;
    expect(await names()).toEqual([{ id, name: 'Seen by clerk', cui: null }]);
    await change(id, { archived: true }).expect(200);
    expect(await names()).toEqual([]);
    expect(await found('show=archived')).toEqual([id]);
  });
});

describe('an offer set by hand', () => {
  it('replaces the one before, and the cheapest in lei comes first', async () => {
    const productId = await shop.addProduct();
    const [lei, euro] = [await add({ name: 'In lei' }), await add({ name: 'In euro', currency: 'EUR' })];
    await setOffer(lei.id, { productId, cost: 400, code: 'OLD' }).expect(200);
    await setOffer(lei.id, { productId, cost: 510, code: 'NEW', stock: 3 }).expect(200);
    await setOffer(euro.id, { productId, cost: 100, leadDays: 7 }).expect(200);
    expect(await offersOf(productId)).toMatchObject([
      { supplierName: 'In euro', cost: 100, currency: 'EUR', unitCost: 500, leadDays: 7, state: 'fresh' },
      { code: 'NEW', unitCost: 510, stock: 3, leadDays: 2 },
    ]);
    await setOffer(lei.id, { productId: await shop.addProduct(), cost: 1, code: 'NEW' }).expect(409);
  });

  it("follows the owner's rate for a currency that the shop does not know", async () => {
    await post({ name: 'In dollars', currency: 'USD' }).expect(400);
    const { id } = await add({ name: 'In dollars', currency: 'USD', rate: 4.5 });
    const productId = await shop.addProduct();
    await setOffer(id, { productId, cost: 10 }).expect(200);
    await change(id, { rate: 4.6 }).expect(200);
    expect(await offersOf(productId)).toMatchObject([{ cost: 10, unitCost: 46 }]);
    await change(id, { currency: 'HUF' }).expect(400);
  });
});
