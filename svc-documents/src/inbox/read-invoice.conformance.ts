import { readInvoice } from '@rigshop/service-kit/ubl/read-invoice';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { openSealedZip } from '../anaf/sealed-zip';

const file = (name: string) => readFileSync(path.join(process.env.REFERENCE_DIR ?? '', name));

test("a wholesaler's invoice, with two rates, barcodes and packs", () => {
  const invoice = readInvoice(file('supplier-invoices/efactura_mai_multe_cote_TVA_si_cod_bare.xml'));
  expect(invoice).toMatchObject({
    number: 'SLG593338005691',
    issuedOn: '2023-12-04',
    supplier: { cui: '11805367', registration: 'J08/464/2001' },
    net: 331.38,
    total: 392.37,
    addsUp: true,
    ron: {
      byRate: [
        { vatPercent: 19, net: 31_158, vat: 5921 },
        { vatPercent: 9, net: 1980, vat: 178 },
      ],
    },
  });
  expect(invoice.lines).toHaveLength(16);
  expect(invoice.lines[1]).toMatchObject({
    gtin: '4823071655162',
    quantity: 2,
    unit: 'XPA',
    unitCost: 13.78,
  });
});

test("a ZIP that ANAF's test service sealed, whose base quantity repeats the quantity", async () => {
  expect(readInvoice(await openSealedZip(file('supplier-invoices/invoice.zip')))).toMatchObject({
    number: 'RCHIM/054914',
    supplier: { cui: '10167619', registration: null },
    lines: [{ name: 'Test', quantity: 2, unitCost: 10 }],
    total: 23.8,
    addsUp: true,
    paymentMeans: [{ code: '30', account: 'RO92RZBR0000060008441326' }],
  });
});

test("the ministry's invoice, with a negative charge on a line", () => {
  const invoice = readInvoice(file('efactura/examples/eInvoice_ex.xml'));
  expect(invoice).toMatchObject({ net: 34_741_984.11, total: 41_340_576.71, addsUp: true });
  expect(invoice.lines[0]).toMatchObject({
    quantity: 46_396.67,
    unitCost: 7.2126,
    adjustments: [
      { isCharge: false, amount: -801.98 },
      { isCharge: true, amount: -19_272.48 },
    ],
  });
});

test("the ministry's credit note, in Swedish crowns", () => {
  expect(readInvoice(file('efactura/examples/creditNote_ex.xml'))).toMatchObject({
    kind: 'credit_note',
    currency: 'SEK',
    supplier: { cui: null, vatId: 'SE123451234501' },
    lines: [{ quantity: -1, net: -400, unitCost: 400 }],
    total: -500,
    ron: { exchangeRate: 2.49, vat: -24_900, total: -124_500 },
  });
});
