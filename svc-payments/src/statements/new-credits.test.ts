import fc from 'fast-check';
import { sortCredits } from './new-credits';

const newCredits = (read, known) => sortCredits([read], known).added;

const credit = (fields = {}) => ({
  day: '2027-01-04',
  amount: 1000,
  payer: '',
  details: 'Plata',
  reference: '',
  ...fields,
});

test('statements of any days, in any order and any number of times, leave each credit once', () => {
  const anyCredit = fc.record({
    day: fc.constantFrom('2027-01-04', '2027-01-05', '2027-01-06'),
    amount: fc.constantFrom(1000, 2000),
    payer: fc.constant(''),
    details: fc.constantFrom('Plata', 'Avans'),
    reference: fc.constantFrom('', 'A', 'B'),
  });
  const sorted = (credits: ReturnType<typeof credit>[]) =>
    credits.map(({ day, amount, details, reference }) => [day, amount, details, reference].join()).toSorted();

  fc.assert(
    fc.property(
      fc.array(anyCredit, { maxLength: 12 }),
      fc.array(fc.tuple(fc.nat(12), fc.nat(3))),
      (given, cuts) => {
        const account = given.toSorted((a, b) => a.day.localeCompare(b.day));
        // A statement starts with a day, and ends whenever it was downloaded.
        const files = cuts.map(([end, first]) =>
          account.slice(0, end).filter(({ day }) => day >= `2027-01-0${first + 4}`),
        );
        const kept: ReturnType<typeof credit>[] = [];
        for (const file of [...files, account, account.toReversed()]) kept.push(...newCredits(file, kept));
        expect(sorted(kept)).toEqual(sorted(account));
      },
    ),
  );
});

test.each([
  ['202701040000123456', '2,02701E+17'],
  ['202701040000123456', '202701040000123000'],
  ['000123', '123'],
])('the reference %s is still known as %s', (reference, saved) => {
  expect(newCredits([credit({ reference: saved })], [credit({ reference })])).toEqual([]);
});

test('a credit of a known day and amount in other words is kept, as a lookalike', () => {
  const [known, other] = [credit({ reference: 'A1' }), credit({ reference: 'A2' })];
  expect(newCredits([other], [known])).toMatchObject([{ reference: 'A2', isLookalike: true }]);
  expect(newCredits([known, other], [known])).toMatchObject([{ reference: 'A2', isLookalike: false }]);
});
