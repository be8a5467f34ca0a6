import { sampleOrder } from '@rigshop/infra/testing/samples';
import { describeOrder } from './order-status';

test('an order that leaves in parts is told with each of its parcels, and with what follows', () => {
  const shipments = ['111', '222'].map((trackingNumber) => ({ courier: 'DPD', trackingNumber }));
  const order = {
    ...sampleOrder('10000001'),
    fulfilmentState: 'shipped',
    shipments,
    unsent: [{ line: 0, quantity: 1 }],
  };
  expect(describeOrder(order, 'en').text).toMatch(/shipped in part.*DPD AWB: 111.*DPD AWB: 222/);
});
