import { settings, settingsRoutes } from '@rigshop/contracts/catalog';
import { settingAt } from '@rigshop/contracts/demo-values';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { kindOf, readSetting, shown } from './fields';
import { bySection, PATHS, type Path } from './tabs';

const fault = (name: string, ...numbers: object[]) => [`settings.faults.${name}`, ...numbers];
function read(path: Path, ...typed: string[]) {
  const { value, fault: refusal } = readSetting(path, typed);
  return refusal ?? value;
}

test('every setting of the contract has its place on a tab, but the two that are set elsewhere', () => {
  const all = Object.entries(settings.omit({ version: true }).shape).flatMap(([section, { shape }]) =>
    Object.keys(shape).map((key) => `${section}.${key}`),
  );
  expect([...PATHS, 'payments.euroRateDate', 'workshop.closedDays'].toSorted()).toEqual(all.toSorted());
});

test('every setting comes back from its inputs unchanged', () => {
  for (const path of PATHS)
    expect([path, read(path, ...shown(sampleSettings, path))]).toEqual([
      path,
      settingAt(sampleSettings, path),
    ]);
});

test('what a form accepts, the API accepts', () => {
  const edges = [0, 1, 13, 14, 23, 24, 51, 61, 101, 121, 241, 366, 731, 1441, 1899, 2201, 100_001, 10 ** 9];
  const lengths = [12, 31, 41, 51, 61, 81, 101, 121, 151, 201, 401, 601, 1501, 2001];
  const typed = fc.constantFrom(
    '',
    ' ',
    '0,5',
    '9.30',
    'https://a.example/{awb}',
    ...edges.map(String),
    ...lengths.map((length) => 'a'.repeat(length)),
  );
  const typedByHand = PATHS.filter(
    (path) => !['images', 'choice', 'couriers'].includes(kindOf(path).control),
  );
  fc.assert(
    fc.property(typed, typed, (first, second) => {
      const accepted = typedByHand.filter((path) => !readSetting(path, [first, second]).fault);
      const patch = bySection(accepted, (path) => read(path, first, second));
      expect(settingsRoutes.change.body.safeParse(patch).error?.issues).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test.each<[Path, string[], unknown]>([
  ['company.cui', [' ro 1439 9840'], 'RO14399840'],
  ['company.cui', ['RO14399841'], fault('cui')],
  ['bank.iban', ['ro49 aaaa 1b31 0075 9384 0000'], 'RO49AAAA1B31007593840000'],
  ['bank.iban', ['RO49 AAAA 1B31 0075 9384 0001'], fault('iban')],
  ['bank.iban', ['RO49 AAAA'], fault('ibanLength', { length: 8 })],
  ['payments.cashCeilingPerson', ['10.000 lei'], 10_000],
  ['delivery.fee', ['19,9'], 19.9],
  [
    'delivery.weightSteps',
    ['20 kg', '45,5', '', '', '2,5', '10'],
    [
      { aboveKg: 2.5, surcharge: 10 },
      { aboveKg: 20, surcharge: 45.5 },
    ],
  ],
  ['delivery.weightSteps', ['5', '10', '5', '20'], fault('weightSteps')],
  ['delivery.weightSteps', ['1.000', '10'], fault('weightSteps')],
  ['delivery.fee', [''], fault('amount')],
  ['delivery.freeAbove', [' '], null],
  ['invoicing.vatRate', ['21 %'], 21],
  ['invoicing.series', ['pc'], 'PC'],
  ['payments.eurPerRon', ['0,187'], 0.187],
  ['payments.eurPerRon', ['5,33'], fault('between', { min: 0.01, max: 1 })],
  ['payments.revolutHandle', ['https://revolut.me/test.shop'], 'test.shop'],
  ['expiry.cash', ['1.000', '1200'], fault('between', { min: 0.1, max: 1440 })],
  ['hours.saturday', ['9', '13.30'], { opens: '09:00', closes: '13:30' }],
  ['hours.saturday', ['9', ''], fault('time')],
  ['hours.saturday', ['10', '6'], fault('closesFirst')],
  ['delivery.couriers', ['', '', 'Test', 'https://a.example/'], fault('courier', { row: 2 })],
  ['shop.name', [' '], ['required']],
  ['shop.phone', ['1'.repeat(31)], fault('tooLong', { count: 30 })],
  ['shop.email', [' Contact@Shop.example '], 'contact@shop.example'],
  ['shop.email', ['contact@'], fault('email')],
  ['workshop.benches', ['2,5'], ['wholeBetween', { min: 1, max: 50 }]],
  ['hours.sunday', ['', ' '], null],
  ['hours.sunday', ['9', '24'], fault('time')],
  ['delivery.expressDays', ['3', '2'], fault('backwards')],
  ['expiry.cash', ['0,05', '2'], fault('between', { min: 0.1, max: 1440 })],
  ['expiry.cash', ['2', '1,5'], fault('remindsLate')],
  ['apps.shopApkUrl', ['javascript:alert(1)'], fault('address')],
])('%s typed as %j', (path, typed, value) => expect(read(path, ...typed)).toEqual(value));
