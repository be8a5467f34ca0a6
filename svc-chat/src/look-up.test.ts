import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-chat'])));
afterAll(() => shop.close());

const ask = (message: string, language: string) =>
  shop.guest().post('/api/chatbot').send({ message, language, conversationHistory: [] });

test("it answers with the catalogue's own price, in the language asked for", async () => {
  const id = await shop.addProduct({
    name: { ro: 'Răcitor Viscol', en: 'Viscol Cooler' },
    price: 321.5,
    stock: 0,
  });
  const { body } = await ask('Bună! Cât costă un racitor viscol, vă rog?', 'ro').expect(200);
  expect(body).toMatchObject({
    response: expect.stringContaining('Răcitor Viscol: 321,50\u00a0lei (stoc epuizat)'),
    products: [{ id }],
  });
  expect((await ask('Do you have the Viscol?', 'en')).body.response).toContain('Viscol Cooler');
});

test('it says so when it finds nothing, and refuses an empty message', async () => {
  expect((await ask('Do you sell bicycles?', 'en')).body).toEqual({
    response: expect.stringContaining('found nothing'),
    products: [],
  });
  await ask('  ', 'en').expect(400);
});
