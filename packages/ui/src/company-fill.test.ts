import type { RegisteredCompany } from '@rigshop/contracts/catalog';
import { differing, intoBlanks, undone } from './company-fill';

const address = { address: 'Str. Testelor nr. 9', city: 'Arad', county: 'Arad', postcode: '310001' };
const noAddress = { address: '', city: '', county: '', postcode: '' };
const details = { cui: 'RO1234565', name: 'TEST SRL', registerNumber: 'J02/1/2020', address };
const company: RegisteredCompany = { ...details, paysVat: true, status: 'active' };
const blank = { cui: '1234565', name: '', registerNumber: '', address: noAddress };

test('only blanks are filled unasked, and an address only as a whole', () => {
  expect(intoBlanks(company, blank)).toEqual(details);
  const typed = { ...blank, name: 'Test', address: { ...noAddress, county: 'Cluj' } };
  expect(intoBlanks(company, typed)).toEqual({ cui: 'RO1234565', registerNumber: 'J02/1/2020' });
  expect(differing(company, typed)).toEqual(details);
});

test('what ANAF leaves blank is never offered in place of what was typed', () => {
  expect(differing({ ...company, registerNumber: '', address: noAddress }, details)).toEqual({});
});

test("another CUI takes back the first one's details and its prefix, but not what was edited", () => {
  const filled = { company, typedCui: '1234565' };
  expect(undone(filled, { ...details, cui: 'RO12345652', name: 'Test' })).toEqual({
    cui: '12345652',
    registerNumber: '',
    address: noAddress,
  });
  expect(undone(filled, { ...details, cui: 'RO14399840' })).not.toHaveProperty('cui');
});
