import { withScan, withTotal } from './tally';

const shelf = { units: 3, lastMovement: 7, serials: [] };
const serialised = { ...shelf, serials: ['A', 'B', 'C'] };

test('scans add up, and goods that move between two leave a doubt that only a total ends', () => {
  const two = withScan(shelf, withScan(shelf, undefined));
  expect(two).toMatchObject({ counted: 2, expected: 3, recount: null });
  const later = { ...shelf, units: 2, lastMovement: 8 };
  expect(withScan(later, withScan(later, two))).toMatchObject({ counted: 4, recount: 'moved' });
  expect(withTotal(later, 2)).toMatchObject({ counted: 2, expected: 2, recount: null });
});

test.each([
  [3, null, []],
  [2, 'serials', []],
  [0, null, ['A', 'B', 'C']],
])('a bare count of %d of three serials', (counted, recount, missingSerials) => {
  expect(withTotal(serialised, counted)).toMatchObject({ recount, missingSerials });
});

test('the serials that were asked for replace the bare count, and say which are missing', () => {
  const scanned = withScan(serialised, withScan(serialised, withTotal(serialised, 2), 'A'), 'C');
  expect(scanned).toMatchObject({ counted: 2, recount: null, missingSerials: ['B'] });
});
