import { NAMELESS_BUYER } from '@rigshop/contracts/names';
import fc from 'fast-check';
import { customerKeyOf, taxIdOf, toTaxId } from './customer-key';

const person = { fullName: 'Ana Pop', email: '', phone: '', company: null, billingAddress: null };
const firm = (cui: string, country?: string) => ({
  ...person,
  company: { name: 'Firma SRL', cui, registerNumber: '' },
  billingAddress: { country },
});

test('a CUI is one company with or without its prefix, in any case and spacing', () => {
  const spaces = fc.array(fc.constantFrom('', ' ', '\u00a0', '\u200b'), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(
      fc.integer({ min: 10, max: 2e9 }),
      fc.constantFrom('', 'RO', 'ro'),
      spaces,
      (cui, prefix, gaps) => {
        const typed = `${prefix}${cui}`.replace(/./g, (letter, at) => gaps[at] + letter);
        expect(taxIdOf(firm(typed))).toBe(`RO${cui}`);
        expect(toTaxId(`RO${cui}`)).toBe(`RO${cui}`);
      },
    ),
  );
});

test('a foreign number is its own country’s', () => {
  const typed = [
    firm('DE123456789', 'DE'),
    firm('123 456 789', 'DE'),
    firm('123456789', 'IT'),
    firm('EL12345', 'GR'),
  ];
  expect(typed.map(taxIdOf)).toEqual(['DE123456789', 'DE123456789', 'IT123456789', 'GR12345']);
});

test.each([
  ['by e-mail before phone', { email: 'ana@test.example', phone: '0722123456' }, 'email:ana@test.example'],
  ['by phone, however it is written', { phone: '+40 (722) 123-456' }, 'phone:722123456'],
  ['by the first of two phones', { phone: '0722123456 / 0733000111' }, 'phone:722123456'],
  [
    'by e-mail, on an order that has no name',
    { fullName: '', email: 'a@test.example' },
    'email:a@test.example',
  ],
  ['not at all by a name alone', {}, null],
  ['not at all at a nameless counter sale', { fullName: NAMELESS_BUYER, phone: '0722123456' }, null],
  ['not at all once erased', { fullName: '' }, null],
])('a person is known %s', (_how, given, key) => expect(customerKeyOf({ ...person, ...given })).toBe(key));
