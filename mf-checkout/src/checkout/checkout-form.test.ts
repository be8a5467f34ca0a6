import { EMPTY_FORM, fieldOf, toOrderRequest } from './checkout-form';

const shipping = {
  address: 'Strada Testelor 1',
  county: 'București',
  sector: 'Sector 4',
  city: 'typed before the county',
};
const billing = { address: 'Strada Testelor 2', county: 'Arad', sector: 'Sector 1', city: 'Lipova' };
const form = {
  ...EMPTY_FORM,
  shipping,
  billing,
  company: { name: 'Typed, then hidden', cui: '1', registerNumber: '' },
};

test('a delivery sends its address, with the sector for a city, and nothing that is hidden', () => {
  const { orderData } = toOrderRequest({ ...form, deliveryMethod: 'delivery' }, []);
  expect(orderData).toMatchObject({ address: 'Strada Testelor 1', city: 'Sector 4', county: 'București' });
  expect(orderData).not.toHaveProperty('billingAddress');
  expect(orderData).not.toHaveProperty('company');
});

test('a pickup always sends a billing address', () => {
  const { orderData } = toOrderRequest(form, []);
  expect(orderData.billingAddress).toEqual({ address: 'Strada Testelor 2', city: 'Lipova', county: 'Arad' });
  expect(orderData).not.toHaveProperty('address');
});

test("the server's field paths lead back to the form's fields", () => {
  const paths = ['orderData.email', 'orderData.city', 'orderData.billingAddress.address', 'product.7'];
  expect(paths.map(fieldOf)).toEqual(['email', 'shipping.city', 'billing.address', null]);
});
