import { MAX_IMPORT_BYTES } from '@rigshop/contracts/catalog';
import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { imported, productsOf, sendImport } from '@rigshop/infra/testing/importing';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sharp from 'sharp';

let shop: TestShop;
beforeAll(
  async () => (shop = await openTestShop(['svc-catalog', 'svc-orders'], { IMAGE_SOURCES: '127.0.0.1' })),
);
afterAll(() => shop.close());

const change = (id: number, fields: object) => shop.staff.patch(`/api/admin/products/${id}`).send(fields);
const read = async (id: number) => (await shop.staff.get(`/api/admin/products/${id}`).expect(200)).body;
const inShop = async (path: string) => (await shop.guest().get(`/api/${path}`).expect(200)).body;
const idOf = async (search: string) => (await productsOf(shop, `search=${search}`))[0]?.id ?? 0;
const move = (cause: string, ...lines: [number, number][]) =>
  shop.staff
    .post('/api/admin/stock-movements')
    .send({ cause, note: 'F 12', lines: lines.map(([id, units]) => ({ id, change: units })) });
const picture = (width: number, background: string) =>
  sharp({ create: { width, height: width / 2, channels: 3, background } })
    .png()
    .toBuffer();

describe('a product', () => {
  test('an edit shows on the next request, in the search too, and keeps the other language', async () => {
    const id = await shop.addProduct({ name: { ro: 'Ventilator', en: 'Fan' } });
    await inShop(`products/${id}`);
    expect(await inShop('products?search=zefirion')).toEqual([]);
    await change(id, {
      name: { ro: 'Ventilator Zefirion' },
      description: '<p onclick="x">Tăcut</p>',
      price: 900,
    }).expect(200);
    expect(await inShop(`products/${id}?lang=en`)).toMatchObject({
      name: 'Fan',
      description: 'Tăcut',
      descriptionHtml: '<p>Tăcut</p>',
      previousPrice: 1000,
    });
    expect(await inShop('products?search=zefirion')).toMatchObject([{ id }]);
    expect((await shop.staff.get(`/api/admin/products/${id}/prices`)).body).toMatchObject([
      { price: 900 },
      { price: 1000 },
    ]);
  });

  test("a stale form neither undoes a sale nor overwrites a colleague's edit", async () => {
    const id = await shop.addProduct({ name: 'Vechi', stock: 5 });
    await shop.buy(id, {}, 2);
    await change(id, { price: 1100, name: { en: 'Old' } }).expect(200);
    await change(id, { name: { ro: 'Nou' }, was: { name: { ro: 'Vechi' } } }).expect(200);
    const { body } = await change(id, {
      price: 950,
      featured: true,
      was: { price: 1000, featured: false },
    }).expect(409);
    expect([body.code, Object.keys(body.fields)]).toEqual(['product_changed', ['price']]);
    expect(await read(id)).toMatchObject({
      price: 1100,
      featured: false,
      stock: 3,
      texts: { name: { ro: 'Nou', en: 'Old' } },
    });
  });

  test('a selection changes together or not at all', async () => {
    const ids = [
      await shop.addProduct({ price: 99.99, category: 'lot' }),
      await shop.addProduct({ price: 0.01, category: 'lot' }),
    ];
    const bulk = (body: object) => shop.staff.post('/api/admin/products/bulk').send(body);
    await bulk({ ids, change: { pricePercent: -60 } }).expect(422);
    await bulk({ matching: { orign: 'demo' }, change: { status: 'archived' } }).expect(400);
    await bulk({ matching: { category: 'lot' }, change: { pricePercent: -10 } }).expect(200, { changed: 1 });
    expect(await inShop('products?category=lot')).toMatchObject([
      { price: 89.99, previousPrice: 99.99 },
      { price: 0.01 },
    ]);
  });
});

test('a category is created, renamed, moved and removed, and the shop follows', async () => {
  const categories = '/api/admin/categories';
  const { slug } = (
    await shop.staff.post(categories).send({ name: 'Scaune', parent: 'peripherals' }).expect(201)
  ).body;
  await shop.staff.post(categories).send({ name: 'SCAUNE', parent: 'peripherals' }).expect(409);
  await shop.staff.post(categories).send({ name: 'Roți', parent: slug }).expect(400);
  const id = await shop.addProduct({ category: slug });
  await shop.staff
    .patch(`${categories}/${slug}`)
    .send({ name: { en: 'Armchairs' }, move: 'up' })
    .expect(200);
  expect(await inShop('products?search=armchairs&category=peripherals')).toMatchObject([{ id }]);
  const offered = (await inShop('facets')).category.map(({ value }: { value: string }) => value);
  expect(offered[offered.indexOf(slug) + 1]).toBe('headsets');
  await shop.staff.delete(`${categories}/${slug}`).expect(409);
  await change(id, { status: 'archived' }).expect(200);
  await shop.staff.delete(`${categories}/${slug}`).expect(204);
  expect((await read(id)).category).toBeNull();
});

test('every movement of stock is logged with its cause, and a delivery counts once', async () => {
  const [id, untracked] = [
    await shop.addProduct({ stock: 5, lowStockLevel: 4 }),
    await shop.addProduct({ stock: null }),
  ];
  const order = await shop.buy(id, {}, 2);
  await shop.buy(untracked);
  expect(await productsOf(shop, 'stock=low&origin=own')).toContainEqual(expect.objectContaining({ id }));
  await move('delivery', [id, 1], [untracked, 1]).expect(409);
  await move('damage', [id, -4]).expect(409);
  await atOnce(3, () => move('delivery', [id, 10]).set('idempotency-key', 'parcel').expect(204));
  await move('delivery', [id, 11]).set('idempotency-key', 'parcel').expect(422);
  await change(untracked, { stock: 4 }).expect(200);
  expect((await shop.staff.get(`/api/admin/stock-movements?productId=${id}`)).body).toMatchObject([
    { cause: 'delivery', stockChange: 10, stock: 13, note: 'F 12', staffEmail: 'owner@test.example' },
    { cause: 'held', stockChange: -2, reservedChange: 2, orderId: order.id },
    { cause: 'opening', stockChange: 5 },
  ]);
  expect(await productsOf(shop, 'stock=low&origin=own')).not.toContainEqual(expect.objectContaining({ id }));
});

describe('images', () => {
  const upload = (id: number, file: Buffer | string) =>
    shop.staff.post(`/api/admin/products/${id}/images`).type('image/png').send(file);

  test('an upload is re-encoded in three sizes, and can be reordered and described', async () => {
    const id = await shop.addProduct();
    await upload(id, await picture(2000, 'red')).expect(201);
    const { images } = (await upload(id, await picture(100, 'blue')).expect(201)).body;
    for (const side of [400, 800, 1600]) {
      const { body } = await shop
        .guest()
        .get(images[0].url.replace('1600.', `${side}.`))
        .expect(200);
      expect(await sharp(body).metadata()).toMatchObject({ format: 'webp', width: side });
    }
    await change(id, { images: [{ ...images[1], alt: 'Albastru' }, images[0]], was: { images } }).expect(200);
    expect(await inShop(`products/${id}`)).toMatchObject({
      imageUrl: images[1].url,
      images: [{ alt: 'Albastru' }, { alt: '' }],
    });
  });

  test('what is not a whole image, or unpacks past the limit, is refused', async () => {
    const id = await shop.addProduct();
    const whole = await picture(2000, 'red');
    const huge = await sharp(Buffer.alloc(8200 ** 2), { raw: { width: 8200, height: 8200, channels: 1 } })
      .toColourspace('b-w')
      .jpeg({ optimiseCoding: false })
      .toBuffer();
    for (const file of [
      '',
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      whole.subarray(0, 900),
      huge,
    ])
      expect((await upload(id, file).expect(422)).body.code).toBe('not_an_image');
    expect((await read(id)).images).toEqual([]);
  });

  test("an import's addresses are fetched only when the owner asks, in order and once", async () => {
    const asked: string[] = [];
    const files: Record<string, Buffer | string> = {
      '/a': await picture(40, 'red'),
      '/b': 'no image',
      '/c': await picture(60, 'red'),
    };
    const server = createServer(({ url = '' }, response) =>
      response.end(files[asked[asked.push(url) - 1] ?? '']),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const addresses = Object.keys(files).map(
      (path) => `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    );
    const file = `Name;Price;Images\nPozat;5;${addresses.join(', ')}`;
    const fetches = async () => (await shop.staff.get('/api/admin/images/fetches')).body;
    try {
      await imported(shop, file);
      expect([await fetches(), asked]).toMatchObject([{ waiting: 3, queued: 0 }, []]);
      await shop.staff.post('/api/admin/images/fetches').expect(204);
      await eventually(async () =>
        expect(await fetches()).toMatchObject({ queued: 0, failures: [{ fault: 'not_an_image' }] }),
      );
      expect((await inShop('products/pozat')).images).toHaveLength(2);
      expect((await imported(shop, file)).unchanged).toBe(1);
      expect(asked).toEqual(['/a', '/b', '/c']);
    } finally {
      server.close();
    }
  });
});

describe('an import', () => {
  test('stock 5, three sold, the same file again: two are free, and a stocktake counts the held ones', async () => {
    const file = 'Denumire;Preț;Stoc\nQwertix;10;5';
    expect(await imported(shop, file, 'dryRun=true')).toMatchObject({ created: 1 });
    expect(await idOf('qwertix')).toBe(0);
    await sendImport(shop, file, 'dryrun=true').expect(400);
    expect(await imported(shop, file)).toMatchObject({ created: 1, updated: 0, unchanged: 0, errors: [] });
    const id = await idOf('qwertix');
    await shop.buy(id, {}, 3);
    expect((await imported(shop, file)).unchanged).toBe(1);
    expect(await shop.stockOf(id)).toMatchObject({ stock: 2, reserved: 3 });
    expect((await imported(shop, file.replace(';5', ';4'), 'stocktake=true')).updated).toBe(1);
    expect(await shop.stockOf(id)).toMatchObject({ stock: 1, reserved: 3 });
  });

  test.each(['application/json', 'text/csv; charset=utf-16', 'multipart/form-data', ''])(
    'takes a body labelled %j',
    async (type) => {
      const request = shop.staff.post('/api/admin/products/import?dryRun=true');
      const { body } = await (type ? request.type(type) : request)
        .send(Buffer.from('name,price\nA,1\nB,x'))
        .expect(200);
      expect(body).toMatchObject({
        created: 1,
        errors: [{ row: 3, message: expect.stringContaining('„x”') }],
      });
    },
  );

  test('refuses a file that is no table or is too large', async () => {
    expect((await sendImport(shop, await picture(40, 'red')).expect(422)).body.code).toBe('file_not_a_table');
    await sendImport(shop, 'Name;Price')
      .set('content-length', String(MAX_IMPORT_BYTES + 1))
      .expect(413);
  });

  test('two at once create each product once', async () => {
    const reports = await atOnce(2, () => imported(shop, 'Name;Price\nGeamăn 1;5\nGeamăn 2;5'));
    expect(reports.map(({ created }) => created).toSorted((a, b) => a - b)).toEqual([0, 2]);
  });
});

test.each(['ro', 'en'])(
  'the export keeps formulas as text, and imports again unchanged (%s)',
  async (language) => {
    await shop.addProduct({
      name: { ro: '=SUM(A1) ş', en: "'+1" },
      sku: `00${language === 'ro' ? 1 : 2}`,
      price: 1.3,
      description: { ro: '- unu\r\n- "doi"; <trei>', en: '<ul><li>a &amp; b</li></ul>' },
      specifications: { 'Raport 16:9': '@da', Gol: '' },
      category: 'Fără > listă',
      imageUrl: '/a,b.png',
      published: false,
    });
    const { text } = await shop.staff
      .get(`/api/admin/products/export?status=any&lang=${language}`)
      .expect(200);
    expect(text).toContain("\r\n'=SUM(A1) ş;");
    const unchanged = (await productsOf(shop, '')).length;
    expect(await imported(shop, text, 'stocktake=true')).toMatchObject({
      created: 0,
      updated: 0,
      unchanged,
      errors: [],
      warnings: [],
    });
  },
);

test("the demo products are archived in one call, and the owner's stay", async () => {
  const own = await shop.addProduct();
  await shop.staff
    .post('/api/admin/products/bulk')
    .send({ matching: { origin: 'demo' }, change: { status: 'archived' } })
    .expect(200);
  await shop.guest().get('/api/products/1').expect(404);
  await shop.staff.get('/api/admin/products?origin=demo').expect('x-total-count', '0');
  expect((await inShop(`products/${own}`)).inStock).toBe(true);
});

test("after all of the above, each product's movements add up to its counts", async () => {
  const differing = await shop.query(
    'svc-catalog',
    `SELECT products.id FROM products LEFT JOIN stock_movements ON product_id = products.id GROUP BY products.id
     HAVING (coalesce(sum(stock_change), 0), coalesce(sum(reserved_change), 0), coalesce(sum(sold_change), 0))
       <> (coalesce(stock, 0), reserved, sold)`,
  );
  expect(differing).toEqual([]);
});

test('only a price that was on sale counts toward the lowest of 30 days', async () => {
  const id = await shop.addProduct({ price: 1, published: false });
  const edit = async (change: object) =>
    (await shop.staff.patch(`/api/admin/products/${id}`).send(change).expect(200)).body.previousPrice;
  await edit({ price: 1000, published: true });
  expect(await edit({ price: 900 })).toBe(1000);

  for (const change of [{ status: 'draft' }, { price: 5 }, { price: 2000 }, { status: 'published' }])
    await edit(change);
  expect(await edit({ price: 800 })).toBe(900);
});
