import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

const ORIGIN = 'http://shop.example';
let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'shell'], { PUBLIC_URL: ORIGIN })));
afterAll(() => shop.close());

const html = async (path: string) => (await shop.guest().get(path).expect(200)).text;
const headOf = (page: string) => page.slice(0, page.indexOf('</head>'));
const structuredData = (page: string) =>
  [...page.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/g)].map(([, json]) =>
    JSON.parse(json ?? ''),
  );

test('every address in the sitemap is a page with a title of its own, a description, and itself as canonical', async () => {
  const addresses = [...(await html('/sitemap.xml')).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, address]) => address ?? '',
  );
  expect(addresses).toEqual(
    expect.arrayContaining([
      `${ORIGIN}/products/nova-pulse?lang=en`,
      `${ORIGIN}/services/11`,
      `${ORIGIN}/legal/returns`,
    ]),
  );
  const titles = new Set<string>();
  for (const address of addresses) {
    const head = headOf(await html(address.slice(ORIGIN.length)));
    const romanian = address.replace('?lang=en', '');
    expect(head).toContain(`<link rel="canonical" href="${address}"/>`);
    expect(head).toContain(`hrefLang="ro" href="${romanian}"`);
    expect(head).toContain(`hrefLang="en" href="${romanian}?lang=en"`);
    expect(head).toMatch(/<meta name="description" content="[^"]{20,}".*property="og:image" content="http:/);
    expect(head).not.toContain('noindex');
    titles.add(`${address === romanian} ${/<title>(.+?)<\/title>/.exec(head)?.[1]}`);
  }
  expect(titles.size).toBe(addresses.length);
});

test("structured data describes the shop from its settings, and a product's offer", async () => {
  await shop.staff
    .patch('/api/admin/settings')
    .send({ shop: { name: 'Alt Magazin' }, hours: { saturday: null } })
    .expect(200);
  expect(structuredData(await html('/'))).toMatchObject([
    { '@type': ['LocalBusiness', 'ComputerStore'], name: 'Alt Magazin', openingHours: ['Mo-Fr 10:00-19:00'] },
    { '@type': 'WebSite', potentialAction: { target: `${ORIGIN}/products?search={search_term_string}` } },
  ]);
  expect(structuredData(await html('/products/2'))).toMatchObject([
    { '@type': 'BreadcrumbList' },
    {
      '@type': 'Product',
      name: 'Nova Pulse',
      offers: {
        '@type': 'Offer',
        price: '4299.00',
        priceCurrency: 'RON',
        url: `${ORIGIN}/products/nova-pulse`,
      },
    },
  ]);
  for (const path of ['/products', '/services'])
    expect(structuredData(await html(path)).map((data) => data['@type'])).toEqual([
      'BreadcrumbList',
      'ItemList',
    ]);
});

test('a script tag in a name or a search stays text, in the page and in its structured data', async () => {
  const name = '</script><script>alert(1)</script><!--';
  const page = await html(`/products/${await shop.addProduct({ name })}`);
  const results = await html(`/products?search=${encodeURIComponent(name)}`);
  expect(structuredData(page)[1].name).toBe(name);
  expect(structuredData(results)[1].itemListElement).toMatchObject([{ name }]);
  for (const text of [page, results]) expect(text).not.toMatch(/<script>|<!--[^ $/]/);
  await shop
    .guest()
    .get(`/products?search=${'a'.repeat(10_000)}`)
    .expect(400);
});

test('robots and the manifest lead to files that exist', async () => {
  expect(await html('/robots.txt')).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);
  const { body } = await shop.guest().get('/manifest.webmanifest').expect(200);
  expect(body).toMatchObject({ display: 'standalone', start_url: '/' });
  for (const { src } of [...body.icons, { src: '/assets/social.jpg' }])
    await shop
      .guest()
      .get(src)
      .expect(200)
      .expect('content-type', /^image/);
});

test('an unknown service or legal page is a real 404', async () => {
  for (const path of ['/services/12', '/services/x', '/service-schedule/99', '/legal/nothing'])
    await shop.guest().get(path).expect(404);
});

test('no page keeps a value of the demo settings once they are changed', async () => {
  await shop.staff
    .patch('/api/admin/settings')
    .send({
      shop: {
        name: 'Alt Magazin',
        email: 'alt@test.example',
        phone: '0311111111',
        address: 'Altă adresă 9',
        notOperationalNotice: false,
      },
      bank: { holder: 'Alt SRL' },
      company: { name: 'Alt SRL', address: 'Alt sediu 9' },
      hours: { weekdays: { opens: '08:30', closes: '17:30' } },
      delivery: { fee: 23, freeInBucharest: false, daysElsewhere: { from: 6, to: 8 } },
      about: { founder: '', foundedYear: 2019 },
      apps: { shopApkUrl: 'https://shop.example/shop.apk' },
    })
    .expect(200);
  const legal = ['terms', 'privacy', 'delivery', 'returns', 'warranty'].map((name) => `/legal/${name}`);
  for (const path of [
    '/',
    '/about',
    '/contact',
    '/business-services',
    '/services/1',
    '/products/2',
    ...legal,
  ]) {
    for (const lang of ['ro', 'en']) {
      expect(await html(`${path}?lang=${lang}`)).not.toMatch(
        /rigshop|Exemplului|700.000|Magazin Demo|19:00|\D60\slei|3–5|(în|in) 2025|opera[tț]ional[ .ă]|(Free in|Gratuit în) Buc/,
      );
    }
  }
  expect(await html('/')).toContain('href="https://shop.example/shop.apk"');
  expect(await html('/contact')).toContain('https://wa.me/40311111111');
});

test('a large catalogue gets an index of sitemaps, which together name each product once', async () => {
  const columns = await shop.query<{ name: string }>(
    'svc-catalog',
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_name = 'products' AND is_generated = 'NEVER' AND column_name NOT IN ('id', 'slug', 'sku')`,
  );
  const copied = columns.map(({ name }) => name).join();
  await shop.query(
    'svc-catalog',
    `INSERT INTO products (slug, ${copied})
     SELECT 'copy-' || number, ${copied} FROM products, generate_series(1, 26000) AS number WHERE id = 1`,
  );
  await shop.addProduct();
  const locations = async (path: string) =>
    [...(await html(path)).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address = '']) =>
      address.replace(ORIGIN, ''),
    );

  const files = await locations('/sitemap.xml');
  expect(files).toEqual([1, 2, 3, 4, 5, 6].map((number) => `/sitemap-${number}.xml`));
  const copies = [];
  for (const file of files) copies.push(...(await locations(file)).filter((path) => /copy-\d+$/.test(path)));
  expect([copies.length, new Set(copies).size]).toEqual([26_000, 26_000]);
  await shop.guest().get('/sitemap-7.xml').expect(404);
});
