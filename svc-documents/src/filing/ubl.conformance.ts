import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { readAddress, readTypedAddress } from '@rigshop/romania/address';
import { Schema } from 'node-schematron';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { validateXML } from 'xmllint-wasm';
import { settingsWith } from '../testing/books';
import { issuedFor } from '../testing/histories';
import {
  AWKWARD_NAME,
  changed,
  paidOrder,
  paidUp,
  partPaid,
  reduced,
  refunded,
  retaxed,
} from '../testing/orders';
import { filingAddresses } from './addresses';
import { toUbl } from './ubl';

const folder = path.join(process.env.REFERENCE_DIR ?? '', 'efactura');
const read = (...parts: string[]) => readFileSync(path.join(folder, ...parts), 'utf8');

/** The XSDs import each other by relative paths, and the validator's files all lie in one folder. */
const xsd = (subfolder: string, fileName: string) => ({
  fileName,
  contents: read('ubl-2.1-xsd', subfolder, fileName).replaceAll('../common/', ''),
});
const schemas = {
  schema: xsd('maindoc', 'UBL-Invoice-2.1.xsd'),
  preload: readdirSync(path.join(folder, 'ubl-2.1-xsd/common')).map((name) => xsd('common', name)),
};

/** The Romanian rules are a bare pattern, which takes its namespaces from the file that includes it. */
const namespaces = read('rules/EN16931-CIUS_RO-UBL-validation.sch').match(/<ns [^>]+>/g) ?? [];
const pattern = read('rules/RO16931-rules.sch').replace(/^[^]*?(?=<pattern)/, '');
const rules = {
  en16931: Schema.fromString(read('rules/EN16931-UBL-validation-preprocessed.sch')),
  ciusRo: Schema.fromString(
    `<schema xmlns="http://purl.oclc.org/dsdl/schematron">${namespaces.join('')}${pattern}</schema>`,
  ),
};

/** A result is a failed assertion or a report, and both count. */
const broken = (name: keyof typeof rules, xml: string) =>
  rules[name].validateString(xml).map(({ message }) => message?.trim());

async function xsdFaults(contents: string) {
  const { errors } = await validateXML({ xml: { fileName: 'invoice.xml', contents }, ...schemas });
  return errors.map(({ message }) => message);
}

const inBucharest = { city: 'Sector 1', county: 'București', registerNumber: 'J40/1234/2020' };
const settings = {
  ...settingsWith({}, inBucharest),
  bank: { name: 'Test Bank', holder: 'Test SRL', iban: 'RO49AAAA1B31007593840000', swift: '' },
};

/** The XML of the last document that these revisions bring. */
function xmlAfter(revisions: OrderSnapshot[], current = settings) {
  const content = issuedFor(revisions, current).at(-1)?.content;
  if (!content) throw new Error('No document is owed');
  return toUbl(content, filingAddresses(content, { company: current.company, billingAddress: null }));
}

const company = { name: 'Firma de Test SRL', cui: 'RO14399840', registerNumber: 'J40/1/2020' };
const sector3 = readAddress('Strada Testelor 2', 'Sector 3', 'București');
const plain = paidOrder('1');
const full = paidOrder(
  '1',
  [
    { unitPrice: 729_900, quantity: 2 },
    { unitPrice: 1999, quantity: 997 },
  ],
  { fee: 6000, discount: 33_333 },
);
const exempt = changed(paidOrder('1', undefined, { vatRate: null }), {}, { company });
const exemptSeller = {
  ...settings,
  company: { ...settings.company, cui: '12345674', city: 'Arad', county: 'Arad' },
};
const laptops = { name: 'Laptop', unitPrice: 729_999, quantity: 7, listedGoods: 'device' } as const;
const reverseCharged = retaxed(paidOrder('1', [laptops]));
const mixed = retaxed(
  paidOrder('1', [laptops, { unitPrice: 19_999, quantity: 3 }], { fee: 6000, discount: 33_333 }),
);
const stampedItems = [
  { ...laptops, greenStamp: 450 },
  { unitPrice: 50, quantity: 3, greenStamp: 90 },
];
const stamped = paidOrder('1', stampedItems, { fee: 6000, discount: 33_333 });
const long = (text: string) => `${text} ${'💥 lung '.repeat(40)}`;

const catania = readTypedAddress({
  address: 'Via Etnea 1',
  city: 'Catania',
  county: 'CT',
  country: 'IT',
  postcode: '95124',
});
const abroad = (cui: string, country = 'IT', order = plain) =>
  changed(order, {}, { company: { ...company, cui }, billingAddress: { ...catania, country } });

const onAccount = (order: OrderSnapshot, ...sums: number[]) => sums.map((sum) => partPaid(order, sum));

const KINDS: Record<string, () => string> = {
  'a consumer, with a coupon and delivery': () => xmlAfter([full]),
  'a VAT-paying company in a Bucharest sector, with VAT on collection': () =>
    xmlAfter([changed(plain, {}, { company, billingAddress: sector3 })], {
      ...settings,
      invoicing: { ...settings.invoicing, vatOnCollection: true },
    }),
  'cash on delivery that is still due, to a company that pays no VAT': () =>
    xmlAfter([
      changed(plain, { amountPaid: 0 }, { paymentMethod: 'cash', company: { ...company, cui: '14399840' } }),
    ]),
  'goods that left on terms, with a due date': () =>
    xmlAfter([
      changed(plain, { amountPaid: 0, paymentTerms: { days: 30, dueOn: '2027-03-01' } }, { company }),
    ]),
  'a service settled by a fiscal receipt': () =>
    xmlAfter([
      changed(
        paidOrder('1', undefined, { kind: 'service' }),
        { fiscalReceipt: '0042' },
        { paymentMethod: 'cash' },
      ),
    ]),
  'an order that a coupon made free': () =>
    xmlAfter([changed(paidOrder('1', undefined, { discount: 121_000 }), {}, { paymentMethod: 'paypal' })]),
  'an exempt seller': () => xmlAfter([exempt], exemptSeller),
  "an exempt seller's full storno": () =>
    xmlAfter([changed(exempt, { fulfilmentState: 'lost' })], exemptSeller),
  'a partial storno': () => xmlAfter([refunded(full, [1, 333], ['delivery', 1])]),
  'the invoice that replaces another': () =>
    xmlAfter([plain, changed(plain, { billingRevision: 1 }, { company })]),
  'from abroad, a consumer with delivery in Bucharest': () =>
    xmlAfter([
      changed(plain, {}, { billingAddress: catania, shippingAddress: { ...sector3, postcode: '030167' } }),
    ]),
  'from abroad, a consumer who has no region and picks up': () =>
    xmlAfter([
      changed(
        plain,
        {},
        { billingAddress: { ...catania, county: '', country: 'XK' }, shippingAddress: null },
      ),
    ]),
  'from abroad, a firm with a VAT number': () => xmlAfter([abroad('EL123456789', 'GR')]),
  'from abroad, a firm with another tax number, in a storno': () =>
    xmlAfter([changed(abroad('12-3456789', 'US'), { fulfilmentState: 'lost' })]),
  'from abroad, a firm with a Romanian VAT number': () => xmlAfter([abroad(company.cui)]),
  'from abroad, a firm that buys from an exempt seller': () =>
    xmlAfter([abroad('IT12345678901', 'IT', exempt)], exemptSeller),
  'reverse charge alone': () => xmlAfter([reverseCharged]),
  'reverse charge alone, in a full storno': () =>
    xmlAfter([changed(reverseCharged, { fulfilmentState: 'lost' })]),
  'reverse charge beside VAT, for a buyer who left out the RO': () =>
    xmlAfter([changed(mixed, {}, { company: { ...company, cui: '14399840' } })]),
  'reverse charge beside VAT, in a partial storno': () => xmlAfter([refunded(mixed, [0, 2], [1, 1])]),
  'an advance': () => xmlAfter(onAccount(full, 500_001)),
  'an advance under reverse charge and VAT': () => xmlAfter(onAccount(mixed, 1_000_000)),
  'an advance to an exempt seller': () => xmlAfter(onAccount(exempt, 50_000), exemptSeller),
  'the storno of part of an advance': () => xmlAfter(onAccount(mixed, 1_000_000, 333_333)),
  'a final invoice after two advances': () => xmlAfter([...onAccount(mixed, 100_000, 999_999), mixed]),
  "an exempt seller's final invoice": () => xmlAfter([...onAccount(exempt, 50_000), exempt], exemptSeller),
  'a final invoice of zero': () => xmlAfter([...onAccount(full, full.total), full]),
  'a final invoice with ramburs for the rest': () =>
    xmlAfter([
      partPaid(plain, 50_000),
      changed(partPaid(plain, 50_000), { fulfilmentState: 'shipped' }, { paymentMethod: 'cash' }),
    ]),
  'the storno of a final invoice, which makes its advance stand again': () =>
    xmlAfter([partPaid(mixed, 50_000), mixed, changed(partPaid(mixed, 50_000), { paymentRevision: 1 })]),
  'a final invoice that replaces another': () =>
    xmlAfter([partPaid(plain, 50_000), plain, changed(paidUp(plain), { billingRevision: 1 })]),
  'a reduction': () => xmlAfter([reduced(full, 5000)]),
  'a reduction under reverse charge and VAT': () => xmlAfter([reduced(mixed, 123_457)]),
  'a reduction by an exempt seller': () => xmlAfter([reduced(exempt, 5000)], exemptSeller),
  'a green stamp, one of them above its price': () => xmlAfter([stamped]),
  'a green stamp in a partial storno': () => xmlAfter([refunded(stamped, [0, 2], [1, 1])]),
  'a green stamp under reverse charge': () => xmlAfter([retaxed(stamped)]),
  'awkward texts past every limit': () =>
    xmlAfter([
      changed(
        paidOrder('1', [{ name: long(AWKWARD_NAME), unitPrice: 100 }]),
        {},
        {
          fullName: long(AWKWARD_NAME),
          billingAddress: readAddress(long('Strada'), long('Satul'), 'Ilfov'),
        },
      ),
    ]),
};

test.each(Object.entries(KINDS))('%s passes the XSD, EN 16931 and CIUS-RO', async (_kind, make) => {
  const xml = make();
  expect([await xsdFaults(xml), broken('en16931', xml), broken('ciusRo', xml)]).toEqual([[], [], []]);
});

describe('an invoice that is broken on purpose fails', () => {
  const xml = xmlAfter([plain]);

  test('the XSD, with an element that UBL does not have', async () => {
    expect(await xsdFaults(xml.replaceAll('cbc:IssueDate', 'cbc:IssueDay'))).toEqual([
      expect.stringContaining('IssueDay'),
    ]);
  });

  test('EN 16931, with a total that is a ban off', () => {
    const wrong = xml.replace('1210.00</cbc:TaxInclusiveAmount>', '1210.01</cbc:TaxInclusiveAmount>');
    expect(broken('en16931', wrong)).toContainEqual(expect.stringContaining('BR-CO-15'));
  });

  test('CIUS-RO, with no sector in Bucharest and with a name that is too long', () => {
    const wrong = xml.replace('SECTOR1', 'București').replace('>PC<', `>${'x'.repeat(101)}<`);
    expect(broken('ciusRo', wrong)).toEqual([
      expect.stringContaining('BR-RO-100'),
      expect.stringContaining('BR-RO-L100'),
    ]);
  });
});
