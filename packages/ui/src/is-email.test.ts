import { email } from '@rigshop/contracts/wire';
import fc from 'fast-check';
import { isEmail } from './is-email';

test('no address that the servers take is stopped in a form', () => {
  const taken = fc.emailAddress().filter((address) => email.safeParse(address).success);
  fc.assert(fc.property(taken, (address) => expect(isEmail(` ${address.toUpperCase()} `)).toBe(true)));
});

test.each([
  '',
  'ana',
  'ana@test',
  'ana@test.r',
  'ana@@test.example',
  'ana@pop@test.example',
  'a na@test.example',
])('%j is stopped in a form, as it would be by the servers', (typed) =>
  expect([isEmail(typed), email.safeParse(typed).success]).toEqual([false, false]),
);
