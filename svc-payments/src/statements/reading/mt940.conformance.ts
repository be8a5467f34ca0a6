import { readFileSync } from 'node:fs';
import path from 'node:path';
import { readStatement } from './read-statement';

const read = (name: string) =>
  readStatement(readFileSync(path.join(process.env.REFERENCE_DIR ?? '', 'bank-statements', name)), {});

test("ING's numbered subfields", async () => {
  const credit = { day: '2020-02-11', amount: 100_000, payer: 'NEXTERP ROMANIA SRL', warning: null };
  expect(await read('test_ing_940.txt')).toMatchObject({
    bank: 'ing',
    balances: 'agree',
    debits: 0,
    runs: [[{ ...credit, details: 'CVF 2020/0060 . 344944869', reference: 'RE20200211-7523' }]],
  });
});

test("BRD's subfields, in a file that opens in lei and closes in euros", async () => {
  const credit = { day: '2016-05-17', amount: 100_000, payer: 'NEXTERP ROMANIA SRL', warning: 'unbalanced' };
  expect(await read('test_brd_940.txt')).toMatchObject({
    balances: 'differ',
    debits: 1,
    runs: [[{ ...credit, details: 'Plata PLATA FACT 4603309', reference: 'OPH478' }]],
  });
});

test("BCR's prose, broken inside a number, in a file whose balances do not add up", async () => {
  const credit = { day: '2022-10-31', amount: 100_000, payer: 'Test Partner BCR', warning: 'unbalanced' };
  expect(await read('test_file_bcr.STA')).toMatchObject({
    bank: 'bcr',
    balances: 'differ',
    debits: 3,
    runs: [[{ ...credit, details: expect.stringContaining('NR 21036843'), reference: '2022103180931993' }]],
  });
});
