import { faultsIn, languagePairsIn, sourceFiles } from '@rigshop/infra/testing/source-texts';

const files = sourceFiles();

test('every text in the tree is in both languages, with the same placeholders', () => {
  const pairs = languagePairsIn(files);
  expect(pairs.map(({ file }) => file)).toEqual(
    expect.arrayContaining([
      'shell/src/texts.ts',
      'mf-storefront/src/legal/texts-en.ts',
      'packages/ui/src/pager.tsx',
      'svc-documents/src/mail/texts.ts',
    ]),
  );
  expect(pairs.flatMap((pair) => faultsIn(pair).map((fault) => `${pair.file}: ${fault}`))).toEqual([]);
});

test.each([
  [`{ a: 'A', b: ['B'] }`, `{ a: 'A' }`, ['b.0 is missing in Romanian']],
  [`{ a: 'A' }`, `{ a: 'A', b: { c: 'C' } }`, ['b.c is missing in English']],
  [`{ a: '{{name}}' }`, `{ a: '{{nume}}' }`, ['a has other placeholders in Romanian']],
  [`{ a_one: 'A', a_other: 'As' }`, `{ a_one: 'A', a_other: 'As' }`, ['a_few is missing in Romanian']],
  [`{ a: 'And' }`, `{ a: '\u015ei' }`, ['a has a cedilla where a comma belongs']],
])('%s and %s have the faults %j', (en, ro, faults) => {
  const source = `const en = ${en} as const; const ro: Texts = ${ro};`;
  expect(languagePairsIn(new Map([['texts.ts', source]])).flatMap(faultsIn)).toEqual(faults);
});
