import fc from 'fast-check';
import { z } from 'zod';
import { createSeal } from './seal';

const options = { secret: 'a secret', purpose: 'test', lifetimeSeconds: 60 };
const seal = createSeal(options, z.string());

test('a token opens to what was sealed, and to nothing once any character is changed', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(), (value, place) => {
      const token = seal.seal(value);
      const at = place % token.length;
      expect(seal.open(token)).toBe(value);
      expect(
        seal.open(token.slice(0, at) + (token[at] === '1' ? '2' : '1') + token.slice(at + 1)),
      ).toBeNull();
    }),
  );
});

test('a token is no good for another purpose, another secret or a later time', () => {
  const token = seal.seal('value');
  expect(createSeal({ ...options, purpose: 'other' }, z.string()).open(token)).toBeNull();
  expect(createSeal({ ...options, secret: 'other' }, z.string()).open(token)).toBeNull();
  expect(createSeal(options, z.string(), () => Date.now() + 61_000).open(token)).toBeNull();
});
