import { supplierInvoice } from '@rigshop/contracts/documents';
import { supplierInvoiceXml as xmlOf } from '@rigshop/infra/testing/supplier-invoices';
import { sum, toBani } from '@rigshop/money';
import fc from 'fast-check';
import { MAX_XML_BYTES } from '../read-xml';
import { readAttachments, readInvoice } from './read-invoice';

const read = (xml: string | Buffer) => readInvoice(Buffer.from(xml));
function refusal(xml: string | Buffer) {
  try {
    return read(xml);
  } catch (error) {
    return [error.code, error.fields?.element].join(' ').trim();
  }
}

test('costs add up to the net, VAT in lei to its total, and a credit note is its invoice negated', () => {
  const vat = fc.constantFrom(21, 11, 'AE');
  const amount = (min: number) => fc.integer({ min, max: 999_999 }).map((bani) => bani / 100);
  const item = fc.record({
    name: fc.constant('x'),
    quantity: fc.integer({ min: -5, max: 50 }),
    price: amount(0),
    vat,
  });
  const draft = fc.record({
    items: fc.array(item, { minLength: 1, maxLength: 6 }),
    charges: fc.array(fc.record({ reason: fc.constant('y'), amount: amount(-99_999), vat }), {
      maxLength: 3,
    }),
    foreign: fc.constantFrom(undefined, { currency: 'EUR', rate: 5.0912 }),
  });
  fc.assert(
    fc.property(draft, (given) => {
      const [invoice, credit] = [read(xmlOf(given)), read(xmlOf({ ...given, credits: 'F 0' }))];
      const net = sum([
        ...given.items.map(({ price, quantity }) => toBani(price) * quantity),
        ...given.charges.map((charge) => toBani(charge.amount)),
      ]);
      expect(supplierInvoice.parse(invoice).addsUp).toBe(true);
      expect(sum(invoice.lines.map(({ cost }) => toBani(cost)))).toBe(net);
      expect(credit.lines.map(({ cost, quantity, unitCost }) => [0 - cost, 0 - quantity, unitCost])).toEqual(
        invoice.lines.map(({ cost, quantity, unitCost }) => [cost, quantity, unitCost]),
      );
      expect([credit.total, credit.ron?.total]).toEqual([
        0 - invoice.total,
        invoice.ron ? 0 - invoice.ron.total : undefined,
      ]);
      const { ron } = invoice;
      expect(ron === null).toBe(!!given.foreign && invoice.vat === 0);
      if (!ron) return;
      expect([sum(ron.byRate.map((rate) => rate.net)), sum(ron.byRate.map((rate) => rate.vat))]).toEqual([
        ron.net,
        ron.vat,
      ]);
      expect(ron.vat).toBe(Math.round(toBani(invoice.vat) * (given.foreign?.rate ?? 1)));
    }),
  );
});

test('a discount falls on the lines of its rate, and freight on all but a line that is a discount', () => {
  const { lines, isReverseCharge } = read(
    xmlOf({
      items: [
        { name: 'CPU', quantity: 3, price: 1000, vat: 'AE' },
        { name: 'Cooler', quantity: 10, price: 100 },
        { name: 'Voucher', quantity: -1, price: 50 },
      ],
      charges: [
        { reason: 'Discount', amount: -100 },
        { reason: 'Transport', amount: 40 },
      ],
    }),
  );
  expect([isReverseCharge, ...lines.map(({ unitCost }) => unitCost)]).toEqual([true, 1010, 91, 50]);
});

test.each([
  ['other prefixes', (xml) => xml.replace(/\bcbc\b/g, 'b').replace(/\bcac\b/g, 'cbc')],
  [
    'a prefix on the root',
    (xml) => xml.replace(/(<\/?)Invoice\b/g, '$1n0:Invoice').replace('xmlns=', 'xmlns:n0='),
  ],
  ['a stranger with a known name', (xml) => xml.replace('<cbc:ID>', '<ID xmlns="urn:x">no</ID><cbc:ID>')],
  [
    'empty elements',
    (xml) =>
      xml.replace('<cac:TaxTotal>', '<cbc:Note/><cac:AllowanceCharge/><cac:PaymentMeans/><cac:TaxTotal/>$&'),
  ],
  ['padded values', (xml) => xml.replace(/>([^<\s][^<]*)</g, '>\n  $1 <')],
  ['long decimals and a zone', (xml) => xml.replaceAll('.00<', '.00000<').replace('2027-01-04', '$&+02:00')],
  [
    'a base quantity that repeats the quantity',
    (xml) => xml.replace('</cac:Price>', '<cbc:BaseQuantity>2</cbc:BaseQuantity>$&'),
  ],
  ['UTF-16', (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')],
  ['a wrong declaration', (xml) => `\n${xml.replace('UTF-8', 'utf-16')}`],
  ['Latin-2', (xml) => Buffer.from(xml.replace('UTF-8', 'ISO-8859-2').replace('ș', 'º'), 'latin1')],
])('an invoice reads the same with %s', (_how, change) => {
  const xml = xmlOf({ note: 'Mașini' });
  expect(read(change(xml))).toEqual(read(xml));
});

test('a CUI is found where issuers put it, and only a right barcode is one', () => {
  const xml = xmlOf();
  const legal = (id: string) =>
    xml
      .replace(/<cac:PartyTaxScheme>.*?<\/cac:PartyTaxScheme>/s, '')
      .replace('</cbc:RegistrationName>', `$&<cbc:CompanyID>${id}</cbc:CompanyID>`);
  expect(read(legal('14399840')).supplier).toMatchObject({
    cui: '14399840',
    vatId: null,
    registration: null,
  });
  expect(read(legal('J40/1/2020')).supplier).toMatchObject({ cui: null, registration: 'J40/1/2020' });
  expect(read(xml.replace(/RO\d{8}/, 'ro 14399840')).supplier).toMatchObject({
    cui: '14399840',
    vatId: 'RO14399840',
  });
  expect(read(xml).lines[0]).toMatchObject({ gtin: '2000000003207', supplierCode: 'S-1', unit: 'H87' });
  expect(read(xml.replace('3207', '3208')).lines[0]?.gtin).toBeNull();
});

test('totals that do not add up are kept as stated, and said to differ', () => {
  expect(read(xmlOf().replace('>242.00<', '>243.00<'))).toMatchObject({ total: 243, addsUp: false });
});

test('its text stays text, and an attachment keeps its bytes', () => {
  const [text, content] = ['<img src=x onerror="alert(1)"> &amp; ]]> =1+1', Buffer.from([0, 255, 1])];
  const xml = xmlOf({ note: text, attachment: { name: text, type: 'image/png', content } });
  expect(read(xml)).toMatchObject({ notes: [text], attachments: [{ name: text, bytes: 3 }] });
  expect(readAttachments(Buffer.from(xml))[0]?.content).toEqual(content);
});

test('one that is cut off anywhere is refused', () => {
  const xml = xmlOf();
  fc.assert(
    fc.property(fc.nat(xml.length - 1), (end) => expect(refusal(xml.slice(0, end))).toBe('xml_malformed')),
  );
});

test.each([
  [
    'xml_has_entities',
    (xml) => xml.replace('<Invoice', '<!DOCTYPE i [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>$&'),
  ],
  ['xml_malformed', (xml) => xml.replace('SSD', '&b;')],
  ['xml_malformed', (xml) => Buffer.from(xml.replace('SSD', 'Maºini'), 'latin1')],
  ['xml_too_large', (xml) => xml.replace('SSD', '<a>'.repeat(100_000))],
  ['xml_too_large', (xml) => xml.replace('SSD', '<a/>'.repeat(1_000_000))],
  ['xml_too_large', (xml) => xml.padEnd(MAX_XML_BYTES + 1)],
  ['not_an_invoice', (xml) => xml.replace('xsd:Invoice-2', 'xsd:Order-2')],
  ['invoice_incomplete IssueDate', (xml) => xml.replace('2027-01-04', '01/04/2027')],
  ['invoice_incomplete InvoicedQuantity', (xml) => xml.replace('>2</cbc:Inv', '>2,000</cbc:Inv')],
  ['invoice_incomplete DocumentCurrencyCode', (xml) => xml.replace('>RON<', '>EUR<')],
])('a file is refused as %s', (expected, change) => {
  expect(refusal(change(xmlOf()))).toBe(expected);
});
