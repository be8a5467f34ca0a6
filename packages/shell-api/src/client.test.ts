import { sourceFiles } from '@rigshop/infra/testing/source-texts';
import { api } from './client';

jest.mock('@rigshop/shell-api', () => ({}));

test('values stay inside their part of the address, and absent ones are left out', () => {
  expect(api('GET /products/:id', { params: { id: '../admin?x=#' } }).address).toBe(
    '/api/products/..%2Fadmin%3Fx%3D%23',
  );
  const query = { id: [1, 2], search: 'a&b=ș', inStock: false, offset: 0, category: undefined, sort: null };
  expect(api('GET /products', { query }).address).toBe(
    '/api/products?id=1&id=2&search=a%26b%3D%C8%99&inStock=false&offset=0',
  );
});

test('no front end writes an address of the API by hand', () => {
  const written = [...sourceFiles()]
    .filter(([file]) => /^(mf-|shell\/|packages\/ui\/)/.test(file))
    .filter(([, source]) => /['"`}]\/api\b/.test(source))
    .map(([file]) => file);
  // robots.txt names what crawlers should leave alone.
  expect(written).toEqual(['shell/src/server/site-files.ts']);
});
