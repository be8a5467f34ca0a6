import type { Facets, Product } from '@rigshop/contracts/catalog';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog'])));
afterAll(() => shop.close());

const list = async (query: string): Promise<Product[]> =>
  (await shop.guest().get(`/api/products?limit=200&${query}`).expect(200)).body;
const search = (text: string) => list(`search=${encodeURIComponent(text)}`);
const names = (products: Product[]) => products.map(({ name }) => name).toSorted();
const facets = async (query: string): Promise<Facets> =>
  (await shop.guest().get(`/api/facets?${query}`).expect(200)).body;

describe('search', () => {
  test.each(['placa video', 'PLĂCI VIDEO', 'plăci  video', 'placavideo', 'palca video', 'graphics card'])(
    '%j finds the graphics cards',
    async (text) => {
      const cards = await list('category=graphics-cards');
      expect(cards.length).toBeGreaterThan(3);
      expect(names(await search(text))).toEqual(names(cards));
    },
  );

  test.each(['qantum', 'quantun', 'qauntum', 'quanttum', 'quant'])(
    '%j finds the Quantum series',
    async (text) => {
      expect(names(await search(text))).toEqual(['Quantum Drift', 'Quantum Prism', 'Quantum Vector']);
    },
  );

  test.each(['rtx5070', 'rtx 5070', 'RTX-5070', 'ge force rtx 5070'])(
    '%j puts that model first, then its variants, then the PCs that have it',
    async (text) => {
      const found = await search(text);
      expect([...new Set(found.map(({ model, category }) => model ?? category))]).toEqual([
        'GeForce RTX 5070',
        'GeForce RTX 5070 Ti',
        'gaming-pcs',
      ]);
    },
  );

  test.each<[string, (product: Product) => boolean]>([
    ['ryzen 5', ({ attributes }) => JSON.stringify(attributes).includes('"AMD Ryzen 5"')],
    ['i5', ({ attributes }) => JSON.stringify(attributes).includes('Core i5')],
    ['ssd 2tb', ({ name, specifications }) => /SSD.* 2 TB|2 TB.* SSD/.test(specifications.storage ?? name)],
    ['placa video nvidia', ({ name }) => name.startsWith('Placă video') && name.includes('GeForce')],
    [
      'mouse fără fir',
      ({ category, attributes }) =>
        category === 'mice' && JSON.stringify(attributes).includes('"wireless":true'),
    ],
    ['monitor 165hz', ({ attributes }) => JSON.stringify(attributes).includes('"refreshHz":165')],
    ['tastatura pt gaming', ({ category }) => category === 'keyboards'],
    ['rtx 508', ({ attributes }) => JSON.stringify(attributes).includes('RTX 5080')],
  ])('%j finds all that it means, and nothing else', async (text, isMeant) => {
    const meant = (await list('')).filter(isMeant);
    expect(meant).not.toEqual([]);
    expect(names(await search(text))).toEqual(names(meant));
  });

  test('an exact SKU comes before a featured product that merely matches', async () => {
    await shop.addProduct({ name: 'Cablu ZX 10 lung', featured: true });
    const id = await shop.addProduct({ name: 'Cablu', sku: 'ZX-10' });
    expect((await search('zx10')).map((product) => product.id)).toEqual([id, id - 1]);
    expect(
      (await shop.staff.post('/api/admin/products').send({ name: 'x', price: 1, sku: 'zx-10' }).expect(409))
        .body.code,
    ).toBe('sku_taken');
  });

  test('a wrong number is no typo, and a word that exists is not corrected', async () => {
    expect(await search('rtx 5075')).toEqual([]);
    await shop.addProduct({ name: 'Suport Titen' });
    expect(names(await search('titen'))).toEqual(['Suport Titen']);
  });

  test('wildcards and quotes are text, and a search of 10,000 characters is refused', async () => {
    for (const text of ['%', '_', `'"\\`, '!():*&|']) expect(await search(text)).toEqual([]);
    expect(await search(`"nova" 'pulse'%`)).toMatchObject([{ name: 'Nova Pulse' }]);
    await shop
      .guest()
      .get('/api/products')
      .query({ search: 'a'.repeat(10_000) })
      .expect(400);
  });
});

describe('filters', () => {
  test.each([
    '',
    'category=gaming-pcs&maxPrice=9000',
    'search=rtx&inStock=true',
    'series=Nova&series=Titan&memory=32',
  ])('beside %j, every count is the number of products behind it', async (query) => {
    const { price: _price, inStock, ...counted } = await facets(query);
    const withOnly = (name: string, value: string) => {
      const address = new URLSearchParams(query);
      address.set(name, value);
      return list(address.toString());
    };
    const options = Object.entries(counted).flatMap(([name, values]) =>
      values.map((option) => ({ name: name, value: option.value, count: option.count })),
    );
    expect(options.length).toBeGreaterThan(5);
    for (const { name, value, count } of [...options, { name: 'inStock', value: 'true', count: inStock }]) {
      expect([name, value, (await withOnly(name, value)).length]).toEqual([name, value, count]);
    }
  });

  test('they combine, and a price range includes its ends', async () => {
    expect(
      names(await list('series=Nova&series=Quantum&cpu=AMD+Ryzen+5&minPrice=4999&maxPrice=5999')),
    ).toEqual(['Nova Flare', 'Quantum Drift']);
    expect((await facets('series=Nova&minPrice=4000')).price).toEqual({ min: 3499, max: 4999 });
  });

  test('a choice with nothing behind it stays on offer, and a page past the end keeps its total', async () => {
    expect((await facets('category=mice&series=Titan')).series).toEqual([{ value: 'Titan', count: 0 }]);
    await shop
      .guest()
      .get('/api/products?series=Titan&offset=100')
      .expect('x-total-count', '3')
      .expect(200, []);
  });
});
