import fc from 'fast-check';
import { budgetInForce } from './budget-in-force';
import { readBudget } from './read-budget';

test.each([
  ['5000 lei', 5000],
  ['5.000', 5000],
  ['5 000 RON', 5000],
  ['5,000 lei', 5000],
  ['4.999,50 lei', 4999.5],
  ['5k', 5000],
  ['4,5k', 4500],
  ['cinci mii de lei', 5000],
  ['3 mii jumate', 3500],
  ['1000 euro', 5000],
  ['€1,000', 5000],
  ['până în 4750', 4750],
  ['nu mai mult de 3000', 3000],
  ['între 4000 și 6000 lei', 6000],
  ['under 4k', 4000],
  ['RTX 5070 sub 3200', 3200],
  ['un PC cu Ryzen 5 7600, 5000 lei', 5000],
  ['rtx 5070 3500 lei', 3500],
  ['RTX 5070', undefined],
  ['Ryzen 5 5600', undefined],
  ['DDR5-6000', undefined],
  ['o sursă de 1000 W', undefined],
  ['a 4K monitor', undefined],
  ['1440p', undefined],
  ['comanda 12345600', undefined],
  ['peste 8000 lei', undefined],
  ['$1000', undefined],
])('%s is a budget of %s', (typed, most) => expect(readBudget(typed, 0.2).most).toBe(most));

test('an amount in lei reads the same however its thousands are marked', () => {
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 999_999 }), fc.constantFrom('', '.', ',', ' '), (lei, mark) => {
      const typed = String(lei).replace(/\B(?=\d{3}$)/, mark);
      expect(readBudget(`un PC de ${typed} de lei`, 0.2).most).toBe(lei);
    }),
  );
});

test.each([
  [['a PC for 5000 lei', 'with an NVIDIA card?'], 5000],
  [['a PC for 5000 lei', 'and 6000?'], 6000],
  [['I have 900 lei', 'a monitor'], 900],
  [['a mouse for 300 lei', 'show me a PC'], undefined],
  [['a PC for 3000 lei', 'how much is the RTX 5070?'], undefined],
])('after %j the budget is %s', (said, budget) => {
  const history = said.slice(0, -1).map((text) => ({ text, isUser: true }));
  expect(budgetInForce({ message: said.at(-1) ?? '', history }, 0.2)).toBe(budget);
});
