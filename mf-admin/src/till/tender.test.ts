import { isBarcode, tenderOf } from './tender';

test.each([
  ['', '', { card: 0, cash: 124_547, change: 0, fault: null }],
  ['1.300', '', { change: 5453, fault: null }],
  ['250 lei', '1.000', { card: 100_000, cash: 24_547, change: 453, fault: null }],
  ['', '1245.47', { cash: 0, change: 0, fault: null }],
  ['1245,46', '', { change: -1, fault: { field: 'tendered', kind: 'short' } }],
  ['', '1245,48', { fault: { field: 'card', kind: 'cardAbove' } }],
  ['13000', '', { fault: { field: 'tendered', kind: 'tooMuch' } }],
  ['4006381333931', '', { fault: { field: 'tendered', kind: 'unreadable' } }],
  ['', '-5', { fault: { field: 'card', kind: 'unreadable' } }],
])('1.245,47 lei, with %j in cash and %j by card', (tendered, card, expected) => {
  expect(tenderOf(124_547, { tendered, card })).toMatchObject(expected);
});

test('a barcode is told from a receipt’s number', () => {
  const barcodes = ['4006381333931', '036000291452', '96385074'];
  expect([...barcodes, '', '42', '318/42', '00000017'].filter(isBarcode)).toEqual(barcodes);
});
