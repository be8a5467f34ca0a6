import { isCode, onlyHit, type Group, type Hit } from './hits';

const group = (state: Group['state'], ...hits: Hit[]): Group => ({ name: '', state, hits });
const [order, other] = [
  { to: '/1', title: '' },
  { to: '/2', title: '' },
];
const serial = { to: '/serial', title: '', isExact: true };

test.each([
  ['the only hit', [group('answered', order), group('answered')], false, order],
  ['two hits on one page', [group('answered', order), group('answered', order)], false, order],
  ['neither of two', [group('answered', order, other)], false, null],
  ['a whole code before a part of one', [group('answered', order), group('answered', serial)], false, serial],
  ['nothing until all have answered', [group('answered', serial), group('waiting')], false, undefined],
  ['a whole code, if a service is late', [group('answered', serial), group('waiting')], true, serial],
  ['no answer to the search before', [group('waiting', serial)], true, undefined],
  ['no part of a code, if a service failed', [group('answered', order), group('failed')], true, null],
])('Enter opens %s', (_name, groups, isLate, opened) => expect(onlyHit(groups, isLate)).toBe(opened));

test('a code is the same with any spacing or case, and a missing one matches nothing', () => {
  expect([
    isCode('#1234 5678', '12345678'),
    isCode('ab 1', null, 'AB-1'),
    isCode('1234', '12345678', null),
  ]).toEqual([true, true, false]);
});
