import { visible } from '@rigshop/romania/text';
import fc from 'fast-check';
import { cui, iban } from './catalog/settings';
import { gatewayRoutes } from './gateway';
import { typedAddress } from './orders/addresses';
import { fullName } from './orders/checkout';
import { typedCouponCode } from './orders/coupons';
import { orderQuery } from './orders/lifecycle';
import { email, line, orderLookup } from './wire';

const MARKS = Array.from(
  '\u00ad\u034f\u061c\u115f\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u202d\u202e\u2060\u2066\u2069\u2800\u3164\ufe0f\ufeff\uffa0\u{e0041}',
);

function pasted(clean: string) {
  const insertions = fc.array(fc.tuple(fc.nat(clean.length), fc.constantFrom(...MARKS)), { minLength: 1 });
  return insertions.map((marks) =>
    marks.reduce((typed, [at, mark]) => typed.toSpliced(at, 0, mark), Array.from(clean)).join(''),
  );
}

test.each([
  ['an e-mail', email, 'ana.pop@test.example'],
  ['a CUI', cui, 'RO14399840'],
  ['an IBAN', iban, 'RO49 AAAA 1B31 0075 9384 0000'],
  ['a coupon', typedCouponCode, 'vară 10'],
  ['an order number', orderLookup.shape.orderNumber, '#12345678'],
  ['a phone number as long as its field', line(15), '+40 799 123 456'],
  ['a sign-in code', gatewayRoutes.signIn.body.shape.code, '123 456'],
  ['a search', orderQuery.shape.search, 'Ștefan RTX'],
  ['a street', typedAddress.shape.address, 'Str. Țepeș 12, ap. 3'],
])('%s reads the same with invisible marks anywhere in it', (_what, schema, clean) => {
  fc.assert(
    fc.property(pasted(clean), (typed) => {
      expect(schema.parse(typed)).toBe(schema.parse(clean));
    }),
  );
});

test('invisible marks are no name', () => {
  for (const mark of MARKS) expect(fullName.safeParse(`${mark}${mark} ${mark}`).success).toBe(false);
});

test('the joiners that shape an emoji or a Persian word stay', () => {
  for (const text of ['👩🏽\u200d💻', '❤\ufe0f\u200d🔥', 'علی\u200cرضا']) expect(visible(text)).toBe(text);
});

test('a name holds no link, but may hold dots', () => {
  const isName = (typed: string) => fullName.safeParse(typed).success;
  expect(
    ['Ana http://lure.example', 'WWW.lure.example', 'see lure.example/prize', 'ht\u200btp:/\u200b/x'].filter(
      isName,
    ),
  ).toEqual([]);
  expect(['ana.pop', 'Dr. Ion I.Popescu', 'Firma S.R.L./Ana'].filter(isName)).toHaveLength(3);
});
