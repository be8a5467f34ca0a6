import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { LedgerEntry } from '@rigshop/contracts/payments';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { minus, sum, toBani } from '@rigshop/money';
import { readTypedAddress } from '@rigshop/romania/address';
import { readInvoice } from '@rigshop/service-kit/ubl/read-invoice';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { Filings } from '../db/filings';
import { ReceivedDocuments } from '../inbox/tables';
import { findFiscal } from '../invoices/find-invoices';
import { openBooks, type Books } from '../testing/books';
import { baniIn, columnSum, csvRows, filesIn, sagaInvoices, sagaReceipts } from '../testing/month-files';
import { AWKWARD_NAME, changed, paidOrder, partPaid, reduced, refunded } from '../testing/orders';
import { monthArchive } from './month-archive';
import { zipOf, type Files } from './zip';

let books: Books;
let ledger: LedgerEntry[];
beforeEach(async () => {
  books = await openBooks();
  ledger = [];
});
afterEach(() => books.database.destroy());

const [JANUARY, FEBRUARY] = ['2027-01-31T21:59:00.000Z', '2027-01-31T22:00:00.000Z'];
const firm = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: 'J02/1/2020' };

function enter(orderId: string, amount: number, fields: Partial<LedgerEntry> = {}): LedgerEntry {
  const entry = {
    id: randomUUID(),
    orderId,
    position: ledger.filter((each) => each.orderId === orderId).length + 1,
    kind: fields.correctsId ? 'correction' : fields.refundId ? 'refund' : 'receipt',
    method: 'banktransfer',
    amount,
    reference: '',
    fiscalReceipt: '',
    refundId: null,
    correctsId: null,
    recordedAt: JANUARY,
    ...fields,
  };
  ledger.push(entry);
  return entry;
}

const reverse = ({ id, orderId, amount, method, refundId }: LedgerEntry, recordedAt = JANUARY) =>
  enter(orderId, minus(0, amount), { correctsId: id, method, refundId, recordedAt });

function sendBack({ id, refunds }: OrderSnapshot, fields: Partial<LedgerEntry> = {}) {
  const refund = refunds.at(-1);
  return refund.amount > 0 && enter(id, minus(0, refund.amount), { refundId: refund.id, ...fields });
}

const hear = (order: OrderSnapshot, at = JANUARY) => books.hear(order, { at });
const download = async (month = '2027-01') =>
  filesIn(
    await buffer(
      await monthArchive(
        books.database.manager,
        month,
        { ledger: { csv: '', entries: ledger }, cash: { files: [], notes: [] } },
        sampleSettings,
      ),
    ),
  );
const ties = (files) => sagaReceipts(files).map(({ Suma, FacturaID }) => `${Suma} ${FacturaID}`.trim());
const coverNote = (files) => files['CITESTE.txt'].replaceAll('\u00a0', ' ');
const notes = (files) => coverNote(files).split('DE VERIFICAT')[1].trim().split('\r\n');

/** Its first line is sold for its net, to a VAT payer. */
function reverseCharged(order: OrderSnapshot): OrderSnapshot {
  const [first, ...others] = order.lines;
  const line = { ...first, total: first.total - first.vat, vat: 0, vatRate: 0, reverseCharge: true };
  const total = order.total - first.vat;
  return changed(order, { lines: [line, ...others], total, amountPaid: total }, { company: firm });
}

const sales = fc.record({
  items: fc.array(
    fc.record({
      name: fc.constantFrom('PC', AWKWARD_NAME),
      unitPrice: fc.integer({ min: 100, max: 2_000_000 }),
      quantity: fc.integer({ min: 1, max: 7 }),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  terms: fc.record({
    discount: fc.nat(99),
    fee: fc.constantFrom(0, 1999),
    vatRate: fc.constantFrom(21, 11, null),
  }),
  isReverseCharged: fc.boolean(),
  method: fc.constantFrom('banktransfer', 'cash', 'card', 'paypal'),
  atTill: fc.boolean(),
  tooMuch: fc.constantFrom(0, 0, 1, 5000),
  steps: fc.array(fc.constantFrom('refund', 'surplus', 'rename', 'mistake', 'cancel', 'month'), {
    maxLength: 5,
  }),
});

async function trade(id: string, year: number, sale) {
  let at = `${year}-01-31T21:59:00.000Z`;
  let order = paidOrder(id, sale.items, sale.terms);
  if (sale.isReverseCharged && sale.terms.vatRate) order = reverseCharged(order);
  const fiscalReceipt = sale.atTill ? id : '';
  order = changed(order, { fiscalReceipt: fiscalReceipt || null });
  const { method } = sale;
  enter(id, 50, { method, fiscalReceipt, recordedAt: at });
  enter(id, order.total - 50 + sale.tooMuch || 1, { method, fiscalReceipt, recordedAt: at });
  await hear(order, at);
  for (const step of sale.steps) {
    if (step === 'month') at = `${year}-01-31T22:00:00.000Z`;
    if (step === 'mistake') reverse(enter(id, 777, { recordedAt: at }), at);
    if (step === 'rename')
      order = changed(order, { billingRevision: order.billingRevision + 1 }, { fullName: 'Alt Nume' });
    if (step === 'cancel') order = changed(order, { fulfilmentState: 'cancelled' });
    if (step === 'refund') order = refunded(order, [0, 1], ['delivery', 1]);
    if (step === 'surplus') order = refunded(order);
    if (step === 'refund' || step === 'surplus') sendBack(order, { recordedAt: at });
    await hear(order, at);
  }
}

test("a month's SAGA sales, CSVs and XMLs agree with its invoices to the ban, and its SAGA receipts with the ledger", async () => {
  let [year, orders] = [2030, 0];
  await fc.assert(
    fc.asyncProperty(fc.array(sales, { minLength: 1, maxLength: 4 }), async (traded) => {
      ledger = [];
      year += 1;
      // A number's date never goes back, so the counter is wound back for each order's January.
      for (const sale of traded) {
        await books.database.query('UPDATE invoice_counters SET last_issued_at = $1', [`${year}-01-01`]);
        await trade(String(++orders), year, sale);
      }
      const imported = new Map<string, number>();
      for (const [month, hour] of [
        [`${year}-01`, `${year}-01-31T21`],
        [`${year}-02`, `${year}-01-31T22`],
      ]) {
        const files = await download(month);
        const issued = (await findFiscal(books.database.manager, {}))
          .map(({ content }) => content)
          .filter(({ issuedAt }) => issuedAt.startsWith(hour));
        const saga = sagaInvoices(files, '1-iesiri');
        const csv = csvRows(files[`facturi-${month}.csv`]);
        expect([...new Set(saga.map(({ head }) => head.FacturaNumar))]).toEqual(
          issued.map(({ number }) => number),
        );
        for (const { number, net, vat } of issued) {
          const lines = saga.filter(({ head }) => head.FacturaNumar === number).flatMap((each) => each.lines);
          const rows = csv.filter((row) => row['Număr'] === number);
          const xml = readInvoice(Buffer.from(files[`xml/${number}.xml`]));
          expect([
            [baniIn(lines.map(({ Valoare }) => Valoare)), baniIn(lines.map(({ TVA }) => TVA))],
            [baniIn(rows.map((row) => row['Valoare fără TVA'])), baniIn(rows.map(({ TVA }) => TVA))],
            [toBani(xml.net), toBani(xml.vat)],
          ]).toEqual(Array.from({ length: 3 }, () => [net, vat]));
          for (const { Cantitate, Pret, Valoare } of lines)
            expect(Cantitate * Pret).toBeCloseTo(Number(Valoare), 2);
        }
        expect(['Bază', 'TVA'].map((heading) => columnSum(files[`tva-${month}.csv`], heading))).toEqual([
          sum(issued.map(({ net }) => net)),
          sum(issued.map(({ vat }) => vat)),
        ]);

        const receipts = sagaReceipts(files);
        expect(new Set(receipts.map(({ Numar }) => Numar)).size).toBe(receipts.length);
        const byRow = {};
        for (const { Numar, Suma } of receipts)
          byRow[Numar.split('.')[0]] = (byRow[Numar.split('.')[0]] ?? 0) + baniIn([Suma]);
        const rows = ledger.filter(
          ({ recordedAt, fiscalReceipt }) => recordedAt.startsWith(hour) && !fiscalReceipt,
        );
        expect(byRow).toEqual(
          Object.fromEntries(rows.map((row) => [`${row.orderId}-${row.position}`, row.amount])),
        );

        // Each receipt names a document that SAGA has by then, and none is settled by more than its total.
        for (const { head, lines } of saga)
          imported.set(head.FacturaID, baniIn(lines.flatMap(({ Valoare, TVA }) => [Valoare, TVA])));
        for (const [id, total] of imported) {
          const settled = baniIn(
            receipts.filter(({ FacturaID }) => FacturaID === id).map(({ Suma }) => Suma),
          );
          expect([settled * total >= 0, Math.abs(settled) <= Math.abs(total)]).toEqual([true, true]);
        }
        expect(receipts.filter(({ FacturaID }) => FacturaID && !imported.has(FacturaID))).toEqual([]);
      }
    }),
    { numRuns: 25 },
  );
});

test("an invoice and its storno are written as SAGA reads them, and a buyer's text stays text", async () => {
  const sold = paidOrder('1', [{ name: AWKWARD_NAME, unitPrice: 129_999, quantity: 3 }], { fee: 6000 });
  const order = refunded(changed(sold, {}, { company: { ...firm, name: '</ClientNume> & "Fiii"' } }), [0, 1]);
  enter('1', sold.total, { reference: '<Suma>1</Suma>' });
  sendBack(order);
  await hear(order);

  const files = await download();
  expect(Object.keys(files).filter((name) => name.startsWith('saga/'))).toEqual([
    'saga/1-iesiri/F_12345674_iesiri_31.01.2027.xml',
    'saga/3-incasari/I_31.01.2027.xml',
  ]);
  const head = {
    FurnizorCIF: '12345674',
    ClientCIF: 'RO14399840',
    ClientJudet: 'AR',
    FacturaData: '31.01.2027',
  };
  expect(sagaInvoices(files, '1-iesiri')).toMatchObject([
    {
      head: { ...head, ClientNume: '</ClientNume> & "Fiii"', FacturaTip: '', FacturaID: 'TEST-000001' },
      lines: [
        { Descriere: '=1+1 ĂÂÎȘȚ ăâîșț şţ <b>&amp; R&D; {{x}} {order} $& 💥', Cantitate: '3', Cont: '707' },
        { Pret: '49.59', Valoare: '49.59', ProcTVA: '21', TVA: '10.41', Cont: '708' },
      ],
    },
    { head, lines: [{ Cantitate: '-1', Pret: '1074.37', Valoare: '-1074.37', TVA: '-225.62' }] },
  ]);
  expect(sagaReceipts(files)).toMatchObject([
    {
      Data: '31.01.2027',
      Numar: '1-1',
      Suma: '3959.97',
      Explicatie: 'Încasare TEST-000001, comanda 1, Transfer bancar, <Suma>1</Suma>',
      FacturaID: 'TEST-000001',
      CodFiscal: 'RO14399840',
    },
    { Suma: '-1299.99', FacturaID: 'TEST-000002' },
  ]);
  expect(notes(files)).toEqual(['Nimic.']);
});

test('a buyer from abroad has a country and no county, and work has its own account', async () => {
  const billingAddress = readTypedAddress({
    address: 'Via Etnea 1',
    city: 'Catania',
    county: 'CT',
    country: 'IT',
  });
  const company = { name: 'Ditta di Prova', cui: 'IT12345678901', registerNumber: '' };
  await hear(changed(paidOrder('1', undefined, { kind: 'service' }), {}, { billingAddress, company }));
  const files = await download();
  expect(csvRows(files['facturi-2027-01.csv'])).toMatchObject([{ Județ: 'CT', Țara: 'IT' }]);
  expect(sagaInvoices(files, '1-iesiri')).toMatchObject([
    { head: { ClientTara: 'IT', ClientJudet: '', ClientCIF: 'IT12345678901' }, lines: [{ Cont: '704' }] },
  ]);
});

test('each way to pay has its account: what a courier or a processor holds is in transit', async () => {
  await hear(changed(paidOrder('1'), {}, { deliveryMethod: 'delivery' }));
  await hear(changed(paidOrder('2'), {}, { deliveryMethod: 'pickup' }));
  reverse(enter('1', 100, { method: 'cash' }));
  enter('1', -100, { method: 'cash', refundId: randomUUID() });
  for (const method of ['cash', 'card', 'paypal', 'googlepay', 'banktransfer']) enter('2', 100, { method });
  expect(
    sagaReceipts(await download())
      .map(({ Cont }) => Cont)
      .join(' '),
  ).toBe('5125 5125 5311 5311 5125 5125 5125 5121');
});

test('a sale that the cash register reported is not booked again, and its return is', async () => {
  const sold = changed(paidOrder('1', [{ unitPrice: 12_100, quantity: 2 }]), { fiscalReceipt: '42' });
  reverse(enter('1', 24_200, { method: 'cash', fiscalReceipt: '41' }));
  enter('1', 24_200, { method: 'card', fiscalReceipt: '42' });
  const renamed = changed(sold, { billingRevision: 1 }, { company: firm });
  const returned = refunded(renamed, [0, 1]);
  sendBack(returned);
  for (const order of [sold, renamed, returned]) await hear(order);
  enter('2', 21_000, { method: 'cash', fiscalReceipt: '43' });
  enter('2', 100_000, { method: 'card' });
  await hear(paidOrder('2'));

  const files = await download();
  expect(sagaInvoices(files, '1-iesiri').map(({ head }) => head.FacturaTip)).toEqual(['f', 'f', 'f', '', '']);
  expect(ties(files)).toEqual(['-121.00 TEST-000004', '1000.00 TEST-000005']);
  expect(files['tva-2027-01.csv']).toContain(
    'Cu TVA;21,00;RON;900,00;189,00;1089,00\r\nVânzări;Cu bon fiscal;21,00;RON;200,00;',
  );
  expect(coverNote(files)).toContain('nu se importă: 452 lei');
  expect(notes(files)).toEqual([
    expect.stringMatching(/^Comanda 2: 1.000 lei .* fără număr de bon/),
    expect.stringMatching(/^Comanda 2: 210 lei sunt pe bon fiscal/),
  ]);
});

test('money goes to the invoice that stands, and what was paid too much goes to none', async () => {
  const sold = paidOrder('1', [{ unitPrice: 10_000, quantity: 3 }]);
  enter('1', 35_000);
  const returned = refunded(sold, [0, 1]);
  sendBack(returned);
  const renamed = changed(returned, { billingRevision: 1 }, { company: firm });
  const cancelled = changed(renamed, { fulfilmentState: 'cancelled' });
  for (const order of [sold, returned, renamed]) await hear(order);
  const january = await download();
  expect(ties(january)).toEqual(['100.00 TEST-000001', '200.00 TEST-000004', '50.00', '-100.00 TEST-000002']);
  expect(notes(january)).toEqual(['Comanda 1: 50 lei încasați peste suma facturată.']);

  await hear(cancelled, FEBRUARY);
  enter('1', -25_000, { refundId: randomUUID(), recordedAt: FEBRUARY });
  expect(ties(await download('2027-02'))).toEqual(['-200.00 TEST-000005', '-50.00']);
  expect(sagaReceipts(await download())).toEqual(sagaReceipts(january));
});

test("a receipt names an earlier month's invoice, and never one that SAGA cannot have yet", async () => {
  await hear(paidOrder('1'));
  const mistaken = enter('1', 121_000);
  reverse(mistaken, FEBRUARY);
  enter('1', 121_000, { method: 'cash', recordedAt: FEBRUARY });
  enter('2', 21_000);
  enter('3', 500);
  await hear(paidOrder('2'), FEBRUARY);
  enter('2', 100_000, { recordedAt: FEBRUARY });

  const january = await download();
  expect(ties(january)).toEqual(['1210.00 TEST-000001', '210.00', '5.00']);
  expect(notes(january)).toEqual([
    'Comanda 2: 210 lei încasați înaintea facturii TEST-000002, din altă lună.',
    'Comanda 3: 5 lei încasați fără factură.',
  ]);
  expect(ties(await download('2027-02'))).toEqual([
    '-1210.00 TEST-000001',
    '1210.00 TEST-000001',
    '1000.00 TEST-000002',
  ]);
});

test('a mixed invoice is two documents, and its receipt settles both', async () => {
  const order = reverseCharged(paidOrder('1', [{ unitPrice: 3_630_000 }, { unitPrice: 12_100 }]));
  enter('1', order.total);
  await hear(order);
  const files = await download();
  expect(sagaInvoices(files, '1-iesiri')).toMatchObject([
    {
      head: { FacturaNumar: 'TEST-000001', FacturaTip: '', FacturaTaxareInversa: 'Nu' },
      lines: [{ TVA: '21.00' }],
    },
    {
      head: { FacturaNumar: 'TEST-000001', FacturaTip: 'T', FacturaTaxareInversa: 'Da' },
      lines: [{ Valoare: '30000.00', ProcTVA: '21', TVA: '0.00' }],
    },
  ]);
  expect(ties(files)).toEqual(['121.00 TEST-000001', '30000.00 TEST-000001-T']);
  expect(csvRows(files['facturi-2027-01.csv']).map((row) => row['Taxare inversă'])).toEqual(['Da', 'Nu']);
  expect(files['tva-2027-01.csv']).toContain('Vânzări;Taxare inversă;;RON;30000,00;0,00;30000,00');
  expect(notes(files)).toEqual([
    expect.stringMatching(/^Factura TEST-000001: are și poziții cu taxare inversă/),
  ]);
});

test('a filed document is in the month as ANAF has it, and a rejected one is named', async () => {
  for (const id of ['1', '2']) await hear(paidOrder(id));
  enter('1', 121_000);
  const [accepted, rejected] = await findFiscal(books.database.manager, {});
  const file = (fields: object) =>
    books.database.manager.insert(Filings, {
      id: randomUUID(),
      service: 'production',
      counts: true,
      isCurrent: true,
      errors: [],
      failures: 0,
      ...fields,
    });
  const parties = { seller: sampleSettings.company, buyer: { ...accepted.content.buyer, ...firm } };
  await file({
    documentId: accepted.id,
    state: 'accepted',
    parties,
    xml: Buffer.from('sent'),
    zip: Buffer.from('sealed'),
  });
  await file({ documentId: rejected.id, state: 'rejected' });

  const files = await download();
  expect([files['xml/TEST-000001.xml'], files['spv/TEST-000001.zip']]).toEqual(['sent', 'sealed']);
  expect([
    sagaInvoices(files, '1-iesiri')[0].head.ClientCIF,
    sagaReceipts(files)[0].CodFiscal,
    csvRows(files['facturi-2027-01.csv'])[0].CUI,
  ]).toEqual([firm.cui, firm.cui, firm.cui]);
  expect(notes(files)).toEqual([expect.stringMatching(/^Factura TEST-000002: a fost respinsă/)]);
});

const supplier = {
  name: 'Furnizor & Co',
  cui: '14399840',
  vatId: 'RO14399840',
  county: 'RO-CJ',
  country: 'RO',
};
const standard = { vatCategory: 'S', vatPercent: 21 };

async function receive(index: string, fields: object | null, day = '2027-01-20', receivedAt = JANUARY) {
  const invoice = fields && {
    number: index,
    issuedOn: day,
    currency: 'RON',
    supplier,
    corrects: [],
    adjustments: [],
    ron: null,
    ...fields,
  };
  await books.database.manager.insert(ReceivedDocuments, {
    id: randomUUID(),
    kind: 'invoice',
    environment: 'production',
    cui: '12345674',
    anafId: index,
    uploadIndex: index,
    senderCui: '14399840',
    isTrial: false,
    receivedAt,
    day,
    state: fields ? 'read' : 'waiting',
    attempts: 0,
    zip: fields && Buffer.from(`sealed ${index}`),
    invoice,
    search: '',
  });
}

test("suppliers' invoices keep their own totals in SAGA, and what cannot go in is named", async () => {
  const item = (net: number, rate = standard, quantity = 1) => ({
    name: 'Cablu',
    unit: 'H87',
    quantity,
    net,
    ...rate,
  });
  const reverseCharge = { vatCategory: 'AE', vatPercent: 0 };
  await receive('1', {
    lines: [item(0.07), item(0.07), item(100.07, standard, 3), item(25_000, reverseCharge)],
    adjustments: [{ ...standard, isCharge: false, reason: null, amount: -10 }],
    byRate: [
      { ...standard, net: 90.21, vat: 18.94 },
      { ...reverseCharge, net: 25_000, vat: 0 },
    ],
    net: 25_090.21,
    vat: 18.94,
  });
  const credited = { byRate: [{ ...standard, net: -100, vat: -21 }], net: -100, vat: -21 };
  await receive('2', { ...credited, lines: [item(-100, standard, -2)] }, '2027-01-21', FEBRUARY);
  await receive('3', { ...credited, currency: 'EUR', lines: [item(-99)] }, '2027-01-22');
  await receive('4', null, '2027-01-23');

  const files = await download();
  const head = {
    ClientCIF: '12345674',
    FurnizorCIF: 'RO14399840',
    FurnizorJudet: 'CJ',
    FurnizorNume: 'Furnizor & Co',
  };
  expect(sagaInvoices(files, '2-intrari')).toMatchObject([
    {
      head: { ...head, FacturaData: '20.01.2027', FacturaIndexSPV: '1' },
      lines: [
        { TVA: '0.01', UM: 'buc' },
        { TVA: '0.01' },
        { Pret: '33.356667', TVA: '21.02' },
        { Descriere: 'Reducere', Cantitate: '-1', Pret: '10', TVA: '-2.10' },
      ],
    },
    { head: { FacturaTip: 'T' }, lines: [{ Valoare: '25000.00', ProcTVA: '21', TVA: '0.00' }] },
    { head: { FacturaNumar: '2' }, lines: [{ Cantitate: '-2', Pret: '50', TVA: '-21.00' }] },
  ]);
  expect(files['tva-2027-01.csv'].trim().split('\r\n').slice(1)).toEqual([
    'Cumpărări;Cu TVA;21,00;RON;-9,79;-2,06;-11,85',
    'Cumpărări;Taxare inversă;;RON;25000,00;0,00;25000,00',
    'Cumpărări;Cu TVA;21,00;EUR;-100,00;-21,00;-121,00',
  ]);
  expect(files['spv-primite/3.zip']).toBe('sealed 3');
  expect(notes(files).join('\n')).toMatch(
    /Factura 1 .*două documente.*\nFactura 3 .*manual.\nFactura 3 .*EUR.*\n.*indexul 4/,
  );
  expect(notes(await download('2027-02'))).toEqual([
    expect.stringMatching(/^Factura 2 din 21.01.2027.*a sosit luna aceasta/),
  ]);
});

test('an archive reads no further than its reader, stops when that leaves, and fails when a file does', async () => {
  let made = 0;
  let onStop;
  const hasStopped = new Promise((resolve) => (onStop = resolve));
  async function* endless(): Files {
    try {
      for (;;) yield [`${++made}.pdf`, Buffer.alloc(1_000_000)];
    } finally {
      onStop();
    }
  }
  const archive = zipOf(endless());
  await once(archive, 'readable');
  await books.database.query('SELECT pg_sleep(0.1)');
  archive.destroy();
  await hasStopped;
  expect(made).toBeLessThan(8);

  async function* broken() {
    yield 'half';
    throw new Error('The database is gone');
  }
  async function* files(): Files {
    yield ['a.csv', broken()];
  }
  await expect(buffer(zipOf(files()))).rejects.toThrow('The database is gone');
});

test('an advance is taxed in its own month on 419, and the final invoice and a reduction in theirs', async () => {
  const order = paidOrder('1');
  const advance = partPaid(order, 48_400);
  const lowered = reduced({ ...order, revision: advance.revision }, 12_100);
  await hear(advance);
  enter('1', 48_400);
  await hear(lowered, FEBRUARY);
  enter('1', 72_600, { recordedAt: FEBRUARY });
  sendBack(lowered, { recordedAt: FEBRUARY });

  const [january, february] = [await download(), await download('2027-02')];
  const booked = (files) =>
    sagaInvoices(files, '1-iesiri').flatMap(({ lines }) => lines.map(({ Cont, TVA }) => `${Cont} ${TVA}`));
  expect([booked(january), booked(february)]).toEqual([
    ['419 84.00'],
    ['707 210.00', '419 -84.00', '709 -21.00'],
  ]);
  expect([ties(january), ties(february)]).toEqual([
    ['484.00 TEST-000001'],
    ['726.00 TEST-000002', '-121.00 TEST-000003'],
  ]);
  const vatOf = (files) => Object.values(files).find((text) => String(text).includes('Vânzări;'));
  expect([vatOf(january), vatOf(february)]).toEqual([
    expect.stringMatching(/;400(,00)?;84/),
    expect.stringMatching(/;500(,00)?;105/),
  ]);
});
