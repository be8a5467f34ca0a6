import { buildIn, withProducts } from './add-lines';

test.each([
  ['https://shop.example/builder?cpu=3&gpu=41', 'cpu=3&gpu=41'],
  ['  shop.example/builder?lang=en&cpu=3&gpu=41&fbclid=IwAR0&showcase=7#top\n', 'cpu=3&gpu=41'],
  ['Uite: <https://shop.example/builder?cpu=3&amp;case=12>, mersi!', 'cpu=3&case=12'],
  ['(https://shop.example/builder?cpu=3).', 'cpu=3'],
  ['https://shop.example/builder', null],
  ['https://shop.example/builder?cpu=3x', null],
  ['https://shop.example/products?cpu=3', null],
])('the build in %j is %j', (pasted, query) => {
  expect(buildIn(pasted)).toBe(query);
});

test('a product that is added again keeps its line and its price', () => {
  const drive = { id: 1, name: 'SSD', price: 500, quantity: 2 };
  const [first] = withProducts([], [drive]);
  expect(withProducts([{ ...first, price: '450' }], [drive, { ...drive, id: 2 }])).toMatchObject([
    { productId: 1, quantity: '4', price: '450' },
    { productId: 2, quantity: '2', price: '', listPrice: 500 },
  ]);
});
