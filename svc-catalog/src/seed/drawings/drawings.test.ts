import { DEMO_PRODUCTS } from '@rigshop/infra/demo/products';
import { SERVICE_DRAWINGS } from './services';
import { WORKSHOP_DRAWINGS } from './workshop';

// An image is stored under the hash of its bytes, so two alike would collide.
test('no two drawings are alike', () => {
  const drawings = [
    ...DEMO_PRODUCTS.map(({ draw }) => draw),
    ...Object.values(SERVICE_DRAWINGS),
    ...WORKSHOP_DRAWINGS,
  ];
  expect(new Set(drawings.map((draw) => draw())).size).toBe(drawings.length);
});
