import { ApiFailure } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { QueryObserver } from '@tanstack/react-query';
import { queries, queryOf, write } from './queries';

jest.mock('@rigshop/shell-api', () => jest.requireActual('../../shell-api/src/api'));

const params = { orderId: '12345678' };
const READS = {
  account: api('GET /admin/payments/:orderId', { params }),
  order: api('GET /admin/orders/:orderId', { params }),
  invoice: api('GET /invoice/status/:orderId', { params }),
  coupons: api('GET /admin/coupons'),
  session: api('GET /admin/session'),
};
const pay = api('POST /admin/orders/:orderId/payments', { params, body: { method: 'cash', amount: 1 } });

let asked: string[];
/** Shows every read. Those of `silent` services never answer. */
function show(...silent: Call[]) {
  for (const [name, call] of Object.entries<Call>(READS)) {
    const queryFn = () => (asked.push(name), silent.includes(call) ? new Promise(() => {}) : 'fresh');
    const options = { ...queryOf(call), queryFn, initialData: 'old', staleTime: Infinity };
    new QueryObserver(queries, options).subscribe(() => {});
  }
}

beforeEach(() => {
  jest.useFakeTimers();
  asked = [];
});
afterEach(() => {
  queries.clear();
  jest.clearAllTimers();
});

test('a write waits for its own service alone, and asks again later for what follows by events', async () => {
  show(READS.order);
  await write(pay, async () => ({}) as never);
  expect(queries.getQueryData(queryOf(READS.account).queryKey)).toBe('fresh');
  expect(asked.splice(0).toSorted()).toEqual(['account', 'invoice', 'order']);

  await jest.advanceTimersByTimeAsync(60_000);
  expect(asked.toSorted()).toEqual(['invoice', 'invoice', 'order', 'order']);
});

test.each([
  [409, 'balance_changed', ['account', 'invoice', 'order']],
  [401, 'sign_in_required', ['account', 'invoice', 'order', 'session']],
])('after a %s %s it asks again for %j', async (status, code, again) => {
  show();
  const refusal = new ApiFailure(status, { code, message: '' });
  await expect(write(pay, () => Promise.reject(refusal))).rejects.toBe(refusal);
  expect(asked.toSorted()).toEqual(again);
});
