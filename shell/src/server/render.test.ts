import { atOnce } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { environmentOf } from '@rigshop/infra/testing/launch';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'shell'])));
afterAll(() => shop.close());

const page = (path: string) => shop.guest().get(path);

test('storefront pages arrive rendered, and renders at once never mix their languages', async () => {
  await atOnce(20, async (index) => {
    const [lang, heading, name] =
      index % 2
        ? ['en', 'Products', 'Keychron K2 mechanical keyboard']
        : ['ro', 'Produse', 'Tastatură mecanică Keychron K2'];
    const { text } = await page(`/products?lang=${lang}&search=keychron&uncached=${index}`).expect(200);
    expect(text).toContain(`<html lang="${lang}">`);
    expect(text).toContain(`<h1>${heading}</h1>`);
    expect(text).toContain(`>${name}</a>`);
  });
});

test("the home page's lead product has its price in lei and in euro", async () => {
  const { text } = await page('/').expect(200);
  const [lead = ''] = /<img[^>]* fetchPriority="high".*?<\/a>/is.exec(text) ?? [];
  expect(lead.replaceAll(/<[^>]*>/g, '')).toMatch(/\d\slei ~[\d.,]+\s€$/);
});

test('a page follows a change of price', async () => {
  const id = await shop.addProduct({ price: 1111 });
  expect((await page(`/products/${id}`)).text).toMatch(/1\.111\slei/);
  await shop.staff.patch(`/api/admin/products/${id}`).send({ price: 2222 }).expect(200);
  expect((await page(`/products/${id}`)).text).toMatch(/2\.222\slei/);
});

test("a product's name stays text in the page and in its data", async () => {
  const { text } = await page(
    `/products/${await shop.addProduct({ name: '</script><script>alert(1)</script>' })}`,
  ).expect(200);
  expect(text).toContain('<h1>&lt;/script&gt;&lt;script&gt;alert(1)&lt;/script&gt;</h1>');
  expect(text).not.toContain('<script>');
});

test('what does not exist is a 404, and a missing file is never a page', async () => {
  await page('/nowhere?lang=en').expect(404, /404 Page Not Found/);
  await page('/nowhere?lang=en').expect(404, /name="description" content="The address may be mistyped/);
  await page('/products/999999?lang=en').expect(404, /Product Not Found/);
  await page('/remotes/storefront/gone/remote.12345678.js').expect(404).expect('content-type', /json/);
  await page('/assets/gone.12345678.js').expect(404).expect('content-type', /json/);
});

test('checkout and the back office are frames that are neither kept nor indexed', async () => {
  for (const path of ['/checkout', '/admin/orders'])
    await page(path).expect(200).expect('cache-control', 'no-store').expect('x-robots-tag', 'noindex');
});

test("the shop's header is sent with checkout, and not with the back office", async () => {
  expect((await page('/checkout')).text).toContain('<header');
  expect((await page('/admin/orders')).text).not.toContain('<header');
});

test('a storefront page loads only its own remote, whose entry is checked each time and whose chunks never change', async () => {
  const files = [...(await page('/')).text.matchAll(/href="(\/remotes\/[^"]+)"/g)].map(
    ([, file]) => file ?? '',
  );
  expect(new Set(files.map((file) => file.split('/')[2]))).toEqual(new Set(['storefront']));
  for (const file of files)
    await page(file)
      .expect(200)
      .expect('cache-control', file.endsWith('remoteEntry.js') ? 'no-cache' : /immutable/);
});

test("the shell's server is given no secret", () => {
  const given = JSON.stringify(environmentOf('shell', shop.wiring()));
  expect(Object.values(shop.wiring().secrets).filter((secret) => given.includes(secret))).toEqual([]);
});
