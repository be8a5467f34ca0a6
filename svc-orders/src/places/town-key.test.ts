import { readAddress } from '@rigshop/romania/address';
import { pickTown } from './find-place';
import { townKey } from './town-key';

const keyOf = (city, county) => townKey(readAddress('', city, county));

test.each([
  [
    'CJ:clujnapoca',
    'Cluj',
    ['Cluj Napoca', 'mun. CLUJ-NAPOCA', 'Cluj-Napoca, jud. Cluj', '400001 Cluj-Napoca'],
  ],
  ['MS:targumures', 'Mureș', ['Tîrgu Mureș', 'TÎRGU-MUREŞ', 'Tirgu Mures', 'Tg. Mureș', 'Târgu Mureș']],
  ['CJ:floresti', 'CJ', ['sat Florești, com. Florești', 'Floresti (Cluj)', 'comuna Florești']],
  [
    'CJ:lunadesus',
    'CJ',
    ['com. Florești, sat Luna de Sus', 'Luna de Sus com Floresti', 'com. Florești, Luna de Sus'],
  ],
  ['SM:satumare', 'Satu Mare', ['Satu Mare', 'Municipiul Satu-Mare']],
  ['MM:sugatag', 'MM', ['Sat-Șugatag', 'sat Sat Sugatag']],
  ['BR:insuratei', 'Brăila', ['Însurăței', 'oraș Insuratei']],
  ['B:bucuresti', 'București', ['Sectorul 3', 'Bucharest', 'Sector 6', '']],
])('%s is the key of each of its spellings', (key, county, spellings) => {
  expect(spellings.map((city) => keyOf(city, county))).toEqual(spellings.map(() => key));
});

test('a key guesses nothing', () => {
  expect([keyOf('Florești', 'Clij'), keyOf('', 'Cluj'), keyOf('jud. Cluj', 'Cluj')]).toEqual([
    null,
    null,
    null,
  ]);
  expect(keyOf('Florești', 'Prahova')).not.toBe(keyOf('Florești', 'Cluj'));
  expect(keyOf('Cluj Napoka', 'Cluj')).not.toBe(keyOf('Cluj-Napoca', 'Cluj'));
});

function picked(listed, city, county, street = '') {
  const towns = listed.map(([name, postcode = null], at) => ({ id: `${at}`, name, postcode }));
  return pickTown(towns, readAddress(street, city, county))?.id ?? null;
}

test('Bucharest is its sector, where the courier lists sectors', () => {
  const sectors = [['Sectorul 1'], ['Sectorul 3']];
  expect(picked(sectors, 'Sector 3', 'București')).toBe('1');
  expect(picked(sectors, 'București', 'București')).toBeNull();
  expect(picked([['Bucuresti']], 'Sector 3', 'București')).toBe('0');
});

test('a name that repeats is told apart by its commune or postcode, or not at all', () => {
  const listed = [
    ['Valea Mare (Ceru-Bacainti)', '517229'],
    ['Valea Mare (Intregalde)', '517385'],
  ];
  expect(picked(listed, 'sat Valea Mare, com. Întregalde', 'Alba')).toBe('1');
  expect(picked(listed, 'Valea Mare', 'Alba', 'Nr. 4, 517229')).toBe('0');
  expect(picked(listed, 'Valea Mare', 'Alba')).toBeNull();
  expect(picked([...listed, ['Valea Mare']], 'Valea Mare', 'Alba')).toBe('2');
  expect(picked([...listed, ['Valea Mare']], 'Valea Mare, com. Ohaba', 'Alba')).toBeNull();
});
