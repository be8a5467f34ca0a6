import { createCipher } from './cipher';

const cipher = createCipher('the shop secret');

test("opens a value in the first release's format, and its own", () => {
  expect(cipher.decrypt('ZgZ4kcdRa22gNY1GtBvz26DLrLsaiE1euvgMz8szwbJx6prN')).toBe('cheie-ș');
  expect(cipher.decrypt(cipher.encrypt('cheie-ș'))).toBe('cheie-ș');
});

test('refuses another secret, and a value whose tag was cut short', () => {
  const stored = cipher.encrypt('');
  expect(() => createCipher('another secret').decrypt(stored)).toThrow('unable to authenticate');
  const cutShort = Buffer.from(stored, 'base64').toString('base64', 0, 16);
  expect(() => cipher.decrypt(cutShort)).toThrow('Invalid authentication tag length');
});
