import { namesOf, numbersIn } from './clues';
import { propose, type Candidate } from './propose';

function order(id: string, fields: Partial<Candidate> = {}): Candidate {
  const buyer = { fullName: 'Ștefănescu Test', companyName: '', ...fields };
  return {
    id,
    createdAt: '2027-01-04T10:00:00Z',
    placedOn: '2027-01-04',
    names: namesOf(buyer),
    total: 1000,
    outstanding: 1000,
    fulfilmentState: 'open',
    isWithCourier: false,
    courier: '',
    trackingNumber: '',
    sequence: 0,
    isPayingOnline: false,
    receipts: [],
    credited: [],
    namedBy: 1,
    ...buyer,
  };
}
const credit = (details: string, fields = {}) => ({
  day: '2027-01-04',
  amount: 1000,
  payer: '',
  details,
  numbers: numbersIn(details),
  caution: null,
  warning: null,
  ...fields,
});
const [A, B] = ['41234567', '52345678'];

test.each([
  ['41234567', [A]],
  ['c/v comanda #41234567, multumesc', [A]],
  ['PF-41234567/04.01.2027', [A]],
  ['cmd41234567si52345678', [A, B]],
  ['comanda 4123 4567', [A]],
  ['RO49AAAA1B31007593840000 tel 0741234567 card 4123 4567 1234 5678 suma 41234567.00', []],
])('%s names %j', (details, numbers) => expect(numbersIn(details)).toEqual(numbers));

test('one named order that owes exactly the amount is certain, whoever else does', () => {
  expect(propose(credit(`Proforma PF ${A} STEFANESCU TEST`), [order(A), order(B)])).toMatchObject([
    { doubt: null, reasons: ['proforma', 'payer', 'amount'], parts: [{ orderId: A, amount: 10 }] },
  ]);
});

test('so is one that is asked for exactly that advance', () => {
  const owing = order(A, { total: 3000, outstanding: 3000, advanceDue: 1000 });
  expect(propose(credit(A), [owing])).toMatchObject([
    { doubt: null, parts: [{ amount: 10, outstanding: 30 }] },
  ]);
});

test.each([
  ['no_number', credit('TEST ION STEFANESCU'), [order(A)]],
  ['no_number', credit('plata'), [order(A)]],
  ['several_orders', credit(`${A} ${B}`), [order(A), order(B)]],
  ['several_orders', credit(`${A} ${B}`), [order(A), order(B, { outstanding: 0 })]],
  ['amount_differs', credit(A, { amount: 999 }), [order(A)]],
  ['other_credit', credit(A), [order(A, { namedBy: 2 })]],
  ['entered_by_hand', credit(A), [order(A, { total: 2000, receipts: [{ id: 'half', amount: 1000 }] })]],
  ['already_paid', credit(A), [order(A, { outstanding: 0 })]],
  ['order_off', credit(A), [order(A, { fulfilmentState: 'cancelled', outstanding: 0 })]],
  ['paying_online', credit(A), [order(A, { isPayingOnline: true })]],
  ['before_order', credit(A, { day: '2027-01-03' }), [order(A)]],
  ['ramburs', credit(A), [order(A, { isWithCourier: true })]],
  ['lookalike', credit(A, { caution: 'lookalike' }), [order(A)]],
  ['reopened', credit(A, { caution: 'reopened' }), [order(A)]],
])('%s is proposed, and is never certain', (doubt, given, orders) => {
  const doubts = propose(given, orders).map((proposal) => proposal.doubt);
  expect(doubts[0]).toBe(doubt);
  expect(doubts).not.toContain(null);
});

test("a buyer who reuses an old transfer's words is matched to their new order first", () => {
  const orders = [order(A, { outstanding: 0 }), order('63456789', { fullName: 'Alt Client' }), order(B)];
  expect(propose(credit(`${A} STEFANESCU TEST`), orders).map(({ parts }) => parts[0]?.orderId)).toEqual([
    B,
    A,
  ]);
});

test("a payout is for the parcels that it names, or else for its courier's oldest that add up", () => {
  const parcel = (id: string, courier: string) =>
    order(id, { isWithCourier: true, courier, trackingNumber: `AWB${id}00` });
  const orders = [
    parcel('1', 'FAN Courier'),
    parcel('2', 'Cargus'),
    parcel('3', 'FAN Courier'),
    parcel('4', 'FAN Courier'),
  ];
  const paid = (details: string) => propose(credit(details, { amount: 2000 }), orders);
  expect(paid('FAN COURIER EXPRESS borderou 7')).toMatchObject([
    { method: 'cash', doubt: 'ramburs', parts: [{ orderId: '1' }, { orderId: '3' }] },
  ]);
  expect(paid('AWB200, AWB400')).toMatchObject([
    { method: 'cash', parts: [{ orderId: '2' }, { orderId: '4' }] },
  ]);
});
