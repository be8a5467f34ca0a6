import { newProduct } from '@rigshop/contracts/catalog';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import DEMO_PRODUCTS from '../../../demo/products.json';
import { PICTURES } from '../pictures';

describe('the demo catalogue', () => {
  test.each(DEMO_PRODUCTS)('$sku is accepted with its attributes intact', (product) => {
    expect(newProduct.parse(product).attributes).toEqual(product.attributes);
  });

  test.each(DEMO_PRODUCTS)('$sku is written in both languages', (product) => {
    const inBoth = { ro: expect.stringMatching(/\S/), en: expect.stringMatching(/\S/) };
    expect(product).toMatchObject({ name: inBoth, shortDescription: inBoth, description: inBoth });
  });

  test('sells nothing below its cost, and leaves two costs unknown', () => {
    expect(DEMO_PRODUCTS.filter(({ cost = 0, price }) => cost * 1.21 >= price)).toEqual([]);
    expect(DEMO_PRODUCTS.filter(({ cost }) => !cost)).toHaveLength(2);
  });

  test('gives every product its own SKU', () => {
    expect(new Set(DEMO_PRODUCTS.map(({ sku }) => sku)).size).toBe(DEMO_PRODUCTS.length);
  });

  test.each(['Nova', 'Quantum', 'Titan'])('has three %s PCs', (series) => {
    expect(DEMO_PRODUCTS.filter((product) => product.series === series)).toHaveLength(3);
  });

  test('writes ș and ț with a comma, never a cedilla', () => {
    expect(JSON.stringify(DEMO_PRODUCTS)).not.toMatch(/[\u015e\u015f\u0162\u0163]/);
  });
});

// An image is stored under the hash of its bytes, so two alike would collide.
test('no two pictures are alike', () => {
  const pictures = [PICTURES, path.join(__dirname, '../../../demo/pictures')].flatMap((folder) =>
    readdirSync(folder).map((file) => readFileSync(path.join(folder, file), 'utf8')),
  );
  expect(new Set(pictures).size).toBe(DEMO_PRODUCTS.length + 15);
});
