import fc from 'fast-check';
import { formatAddress, readAddress, readAddressLine } from './address';
import { COUNTIES, readCounty } from './counties';
import { fold } from './text';

test('every county is read however it is typed', () => {
  const spellings = fc.subarray([
    fold,
    (name: string) => name.replaceAll('ș', 'ş').replaceAll('ț', 'ţ'),
    (name: string) => name.toUpperCase(),
    (name: string) => name.replace('-', ' '),
    (name: string) => `  jud. ${name} `,
  ]);
  fc.assert(
    fc.property(fc.constantFrom(...Object.entries(COUNTIES)), spellings, ([code, name], changes) => {
      expect(readCounty(changes.reduce((typed, change) => change(typed), name))).toBe(code);
    }),
  );
  expect(Object.keys(COUNTIES)).toHaveLength(42);
});

test.each([
  ['Str. Lungă 1, Cluj-Napoca, Cluj', 'CJ', null, 'Str. Lungă 1, Cluj-Napoca, Cluj'],
  ['Str. Lungă 1, bl. S3, ap. 2, Bucuresti, Bucuresti', 'B', null, 'Str. Lungă 1, bl. S3, ap. 2, București'],
  ['Str. Lungă 1, sectorul 3, Bucharest, România', 'B', 3, 'Str. Lungă 1, Sector 3, București'],
  ['Str. Lungă 1, București, Sector 6', 'B', 6, 'Str. Lungă 1, Sector 6, București'],
  ['Str. Lungă 1 sector 2, București', 'B', 2, 'Str. Lungă 1 sector 2, București'],
  ['Str. Lungă 1, Iasi, IS, 700001', 'IS', null, 'Str. Lungă 1, 700001, Iasi, Iași'],
  ['Șoseaua București 10, Voluntari, Ilfov', 'IF', null, 'Șoseaua București 10, Voluntari, Ilfov'],
  ['Str. Lungă 1, București, Ilfov', 'IF', null, 'Str. Lungă 1, București, Ilfov'],
  ['Str. Lungă 1, Bucureșci, Hunedoara', 'HD', null, 'Str. Lungă 1, Bucureșci, Hunedoara'],
  ['Str. Lungă 1, Timișoara', null, null, 'Str. Lungă 1, Timișoara'],
  ['Str. Lungă 1, sc. B, ap. 4', null, null, 'Str. Lungă 1, sc. B, ap. 4'],
  ['Str. Lungă 1, B, Pitești', null, null, 'Str. Lungă 1, B, Pitești'],
  ['Bucuresti, Sector 3, Str. Lungă 5', null, null, 'Bucuresti, Sector 3, Str. Lungă 5'],
  ['Str. Lungă 1, Bucuresti, Ilfv', null, null, 'Str. Lungă 1, Bucuresti, Ilfv'],
  ['Calea București 5', null, null, 'Calea București 5'],
])('reads %j', (line, countyCode, sector, written) => {
  const address = readAddressLine(line);
  expect(address).toMatchObject({ countyCode, sector });
  expect(formatAddress(address)).toBe(written);
});

test('a county that cannot be read is kept as it was typed', () => {
  expect(readAddress('Str. Lungă 1', 'Orașul', 'Ardeal')).toMatchObject({
    county: 'Ardeal',
    countyCode: null,
  });
});

test('any line gives an address with a known county or none', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (line) => {
      expect([null, ...Object.keys(COUNTIES)]).toContain(readAddressLine(line).countyCode);
    }),
  );
});
