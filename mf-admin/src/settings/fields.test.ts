import { settingsRoutes } from '@rigshop/contracts/catalog';
import { settingAt } from '@rigshop/contracts/demo-values';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import fc from 'fast-check';
import { toPatch } from './changes';
import { FIELDS, shown, type Path } from './fields';
import { Fault } from './kinds';

const PATHS = Object.keys(FIELDS) as Path[];
const read = (path: Path, ...typed: string[]) => FIELDS[path][1].read(typed);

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
    (path) => !['images', 'choice', 'couriers'].includes(FIELDS[path][1].control),
  );
  fc.assert(
    fc.property(typed, typed, (first, second) => {
      const changes = typedByHand.map((path) => ({ path, from: null, to: read(path, first, second) }));
      const patch = toPatch(changes.filter(({ to }) => !(to instanceof Fault)));
      expect(settingsRoutes.change.body.safeParse(patch).error?.issues).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test.each<[Path, string[], unknown]>([
  ['company.cui', [' ro 1439 9840'], 'RO14399840'],
  ['company.cui', ['RO14399841'], new Fault('cui')],
  ['bank.iban', ['ro49 aaaa 1b31 0075 9384 0000'], 'RO49AAAA1B31007593840000'],
  ['bank.iban', ['RO49 AAAA 1B31 0075 9384 0001'], new Fault('iban')],
  ['bank.iban', ['RO49 AAAA'], new Fault('ibanLength', [8])],
  ['payments.cashCeilingPerson', ['10.000 lei'], 10_000],
  ['delivery.fee', ['19,9'], 19.9],
  ['delivery.fee', [''], new Fault('amount')],
  ['delivery.freeAbove', [' '], null],
  ['invoicing.vatRate', ['21 %'], 21],
  ['invoicing.series', ['pc'], 'PC'],
  ['payments.eurPerRon', ['0,187'], 0.187],
  ['payments.eurPerRon', ['5,33'], new Fault('between', [0.01, 1])],
  ['payments.revolutHandle', ['https://revolut.me/test.shop'], 'test.shop'],
  ['expiry.cash', ['1.000', '1200'], new Fault('between', [0.1, 1440])],
  ['hours.saturday', ['9', '13.30'], { opens: '09:00', closes: '13:30' }],
  ['hours.saturday', ['9', ''], new Fault('time')],
  ['hours.saturday', ['10', '6'], new Fault('closesFirst')],
  ['delivery.couriers', ['', '', 'Test', 'https://a.example/'], new Fault('courier', [2])],
  ['apps.shopApkUrl', ['javascript:alert(1)'], new Fault('address')],
])('%s typed as %j', (path, typed, value) => expect(read(path, ...typed)).toEqual(value));
