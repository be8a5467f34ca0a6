import fc from 'fast-check';
import { formatAddress, readTypedAddress } from './address';
import { COUNTIES } from './counties';
import { countriesIn } from './countries';
import { isRomanianTaxNumber, isTaxNumber } from './tax-numbers';

const [HOME, ITALY] = [{}, { country: 'IT' }];

test.each([
  ['ro 14399840', HOME, true, true],
  ['14399840', null, true, true],
  ['14399841', HOME, false, false],
  ['IT12345678901', HOME, false, false],
  ['IT12345678901', null, true, false],
  ['it 123 456 789 01', ITALY, true, false],
  ['CHE-123.456.789', { country: 'CH' }, true, false],
  ['14399840', ITALY, true, false],
  ['RO14399840', ITALY, true, true],
  ['RO14399841', ITALY, false, false],
  ['nessuno', ITALY, false, false],
  ['<b>123</b>', ITALY, false, false],
])('%s, billed to %j: a tax number is %s, and a Romanian one %s', (number, seat, isValid, isRomanian) => {
  expect([isTaxNumber(number, seat), isRomanianTaxNumber(number, seat)]).toEqual([isValid, isRomanian]);
});

test('abroad no region is read as a county, and the address ends in its country', () => {
  const abroad = fc.constantFrom(...countriesIn('en').slice(1));
  const county = fc.constantFrom(...Object.entries(COUNTIES).flat(), 'Sector 3');
  fc.assert(
    fc.property(abroad, county, ([country, name], region) => {
      const address = readTypedAddress({ address: 'Via Etnea 1', city: 'Catania', county: region, country });
      expect(address).toMatchObject({ county: region, countyCode: null, sector: null, country });
      expect(formatAddress(address, 'en')).toBe(`Via Etnea 1, Catania, ${region}, ${name}`);
    }),
  );
});
