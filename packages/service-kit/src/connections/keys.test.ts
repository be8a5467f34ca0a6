import fc from 'fast-check';
import { withSafeDetail } from './keep';
import { keysInUse, sealKeys } from './keys';
import { readFields } from './read-fields';

const SMTP = { host: 'mail.example', port: '587', user: 'shop', password: 'two words' };

function faultsOf(...given: Parameters<typeof readFields>) {
  try {
    return readFields(...given) && {};
  } catch (error) {
    return error.fields;
  }
}

test('a key is the same whatever spaces, line ends and invisible marks its paste brings', () => {
  const blank = fc.constantFrom('', ' ', '\r\n', '\t', '\u00a0', '\u200b', '\ufeff');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.stringMatching(/^[\w-]{1,20}$/), blank), { minLength: 1 }), (parts) => {
      expect(readFields('revolut', { secret: ` ${parts.flat().join('')}` }, {})).toEqual({
        secret: parts.map(([part]) => part).join(''),
      });
    }),
  );
});

test('a mail server is read as a person types it, and a password keeps its inner spaces', () => {
  const typed = { host: ' Mail.Example\n', port: 587, user: 'shop ', password: 'two words\r\n', sender: ' ' };
  expect(readFields('smtp', typed, {})).toEqual(SMTP);
});

test.each([
  ['host', 'smtps://mail.example'],
  ['host', 'mail.example:465'],
  ['host', 'mail.example/?requireTLS=false'],
  ['host', 'shop@mail.example'],
  ['port', '0'],
  ['port', '65536'],
  ['port', '465 SSL'],
  ['user', ''],
  ['password', 'two\nlines'],
  ['sender', 'Shop'],
])('%s %j is refused by name', (field, value) => {
  expect(Object.keys(faultsOf('smtp', { ...SMTP, [field]: value }, {}))).toEqual([field]);
});

test('a key that a dashboard shortened, and a field that is not known, are refused without being quoted', () => {
  expect(faultsOf('openai', { secret: 'sk-…abcd' }, {})).toEqual({
    secret: expect.not.stringContaining('abcd'),
  });
  expect(faultsOf('paypal', { PAYPAL_API_URL: 'x' }, {})).toEqual({
    body: 'The fields are clientId, secret, webhookId',
  });
});

test('a saved secret is kept for the same server only', () => {
  const blank = { ...SMTP, password: '' };
  expect(readFields('smtp', { ...blank, host: 'MAIL.example' }, SMTP)).toEqual(SMTP);
  for (const moved of [{ host: 'other.example' }, { port: '25' }])
    expect(Object.keys(faultsOf('smtp', { ...blank, ...moved }, SMTP))).toEqual(['password']);
});

describe('the keys in use', () => {
  const demo = {
    SHOP_MODE: 'demo',
    ENCRYPTION_SECRET: 'ours',
    STAND_INS: 'PAYPAL_CLIENT_ID=demo\nPAYPAL_API_URL=http://demo',
  } as const;
  const live = { ...demo, SHOP_MODE: 'live' } as const;
  const sealed = sealKeys('ours', 'demo', { clientId: 'saved', webhookId: 'saved' });

  test.each([
    [demo, null, 'stand_in'],
    [live, null, 'none'],
    [demo, sealed, 'page'],
    [{ ...demo, PAYPAL_CLIENT_ID: 'id' }, sealed, 'server'],
    [live, sealed, 'unreadable'],
    [{ ...demo, ENCRYPTION_SECRET: 'another' }, sealed, 'unreadable'],
    [{ ...demo, ENCRYPTION_SECRET: undefined }, sealed, 'unreadable'],
    [demo, sealed.slice(0, 20), 'unreadable'],
  ])('case %# has the source that it should', (config, stored, source) => {
    const keys = keysInUse(config, 'paypal', stored);
    expect([keys.source, keys.variables === null]).toEqual([source, /none|unreadable/.test(source)]);
  });

  test("saved keys never go to the stand-in's address, and give way to a variable field by field", () => {
    const { variables } = keysInUse({ ...demo, PAYPAL_WEBHOOK_ID: 'set' }, 'paypal', sealed);
    expect(variables).toMatchObject({ PAYPAL_CLIENT_ID: 'saved', PAYPAL_WEBHOOK_ID: 'set' });
    expect(variables).not.toHaveProperty('PAYPAL_API_URL');
  });
});

test("of an outside service's words only a code is kept", () => {
  const kept = (detail: string) => withSafeDetail({ code: 'connection_keys', detail }).detail;
  expect(['invalid_client', 'EAUTH', '535', 'HTTP_401'].filter(kept)).toHaveLength(4);
  expect(['No user ana', 'ana@test.example', 'sk_Ab12Cd34', '0722123456'].filter(kept)).toEqual([]);
});
