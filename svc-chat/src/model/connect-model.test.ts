import { startOpenAiStandIn, type OpenAiStandIn } from '@rigshop/infra/testing/assistant';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';

const KEY = 'sk-test-key';
const AT = '/api/admin/connections/chat';

let shop: TestShop;
let model: OpenAiStandIn;

beforeAll(async () => {
  model = await startOpenAiStandIn(KEY);
  shop = await openTestShop(['svc-catalog', 'svc-chat'], { OPENAI_BASE_URL: model.url });
});
afterAll(() => Promise.all([shop.close(), model.close()]));

const save = (fields: object) => shop.staff.put(`${AT}/openai`).send(fields);
const state = async () => (await shop.staff.get(AT).expect(200)).body[0];
const answeredBy = async () =>
  (await shop.guest().post('/api/chatbot').send({ message: 'Salut' }).expect(200)).body.answeredBy;

test('a saved key makes the model answer, and the change reaches the audit log', async () => {
  expect((await save({ secret: 'sk-wrong' }).expect(422)).body.code).toBe('connection_keys');
  model.play({ refuse: 404, code: 'model_not_found' });
  expect((await save({ secret: KEY, model: 'none' }).expect(422)).body.code).toBe('connection_model');
  expect(await answeredBy()).toBe('rules');

  model.play({ say: 'Salut!' });
  await save({ secret: KEY, model: 'chosen' }).expect(200);
  expect(await answeredBy()).toBe('model');
  expect(model.requests.at(-1).model).toBe('chosen');
  await eventually(async () =>
    expect((await shop.staff.get('/api/admin/audit?about=connection')).body).toMatchObject([
      { action: 'connection.save', subject: 'openai', details: { changed: ['secret', 'model'] } },
    ]),
  );
});

test("a visitor's question tells that the credit has run out, and the next answer clears that", async () => {
  model.play({ refuse: 429, code: 'insufficient_quota' });
  expect(await answeredBy()).toBe('rules');
  expect((await state()).fault).toEqual({ code: 'connection_credit', detail: 'insufficient_quota' });
  model.play({ say: 'Salut!' });
  await answeredBy();
  expect((await state()).fault).toBeNull();
});

test('a key that no longer decrypts leaves the rules answering, and can be entered again', async () => {
  await shop.part('svc-chat').stop();
  await shop.query('svc-chat', 'UPDATE connections SET sealed = reverse(sealed)');
  await shop.part('svc-chat').start();
  expect(await state()).toMatchObject({ source: 'unreadable', values: {} });
  expect(await answeredBy()).toBe('rules');
  await save({ model: 'chosen' }).expect(400);
  expect((await save({ secret: KEY }).expect(200)).body.source).toBe('page');
});

test('no change is made that cannot be audited', async () => {
  await shop.part('svc-catalog').stop();
  await shop.staff.delete(`${AT}/openai`).expect(503);
  expect((await state()).source).toBe('page');
  await shop.part('svc-catalog').start();
  await shop.staff.delete(`${AT}/openai`).expect(200);
  expect(await answeredBy()).toBe('rules');
});
