import type { Settings } from '@rigshop/contracts/catalog';
import { demoValuesIn, settingAt } from '@rigshop/contracts/demo-values';
import type { LaunchCheck } from '@rigshop/contracts/launch';
import { ASSEMBLY_SKU, endNotice } from '@rigshop/contracts/reverse-charge';
import { lacksSector, readAddress } from '@rigshop/romania/address';
import type { Day } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { DEMO_SETTINGS, LIVE_SETTINGS } from '../seed/settings';

const NAMED_PRODUCTS = 5;

const TRADER = [
  'shop.email',
  'shop.phone',
  'shop.address',
  'company.name',
  'company.cui',
  'company.registerNumber',
  'company.shareCapital',
  'company.address',
  'company.city',
  'company.county',
];
const BANK = ['bank.name', 'bank.holder', 'bank.iban'];
const PAPERWORK = ['legal.textsReviewed', 'legal.eFacturaReady', 'legal.storeReady', 'legal.recyclingReady'];

/** What the owner's own products on sale amount to. */
export interface Offers {
  count: number;
  /** The first few that lack their maker's details or a picture. */
  incomplete: string[];
}

export async function readOffers(sql: Sql): Promise<Offers> {
  const [offers] = await rows<Offers>(
    sql,
    `SELECT count(*), coalesce((array_agg(name ->> 'ro' ORDER BY id) FILTER (WHERE image_urls = '[]'
         OR coalesce(maker ->> 'address', '') = '' OR coalesce(maker ->> 'contact', '') = ''))[1:$1], '{}') AS incomplete
     FROM products WHERE published AND NOT demo AND sku IS DISTINCT FROM $2`,
    [NAMED_PRODUCTS, ASSEMBLY_SKU],
  );
  return offers ?? { count: 0, incomplete: [] };
}

/** e-Factura takes no seller without a county, or in Bucharest without a sector. */
function registeredOfficeFaults({ address, city, county }: Settings['company']): string[] {
  const seat = readAddress(address, city, county);
  if (seat.countyCode === null) return ['company.county'];
  return lacksSector(seat) ? ['company.city'] : [];
}

/** Only a company has a share capital: a sole trader's number starts with F. */
function traderFaults(settings: Settings): string[] {
  const hasCapital = !/^F/i.test(settings.company.registerNumber);
  const blank = TRADER.filter(
    (path) => !settingAt(settings, path) && (hasCapital || path !== 'company.shareCapital'),
  );
  return [...new Set([...blank, ...registeredOfficeFaults(settings.company)])];
}

export function launchChecks(
  settings: Settings,
  offers: Offers,
  confirmed: string[],
  today: Day,
): LaunchCheck[] {
  const { shop, company, invoicing, payments, about } = settings;
  const blank = (...paths: string[]): string[] => paths.filter((path) => !settingAt(settings, path));
  const when = (isFault: boolean, ...paths: string[]): string[] => (isFault ? paths : []);
  const check = (name: LaunchCheck['name'], state: LaunchCheck['state'], faults: string[]): LaunchCheck => ({
    name,
    state: faults.length > 0 ? state : 'done',
    cause: null,
    about: faults,
  });
  const placeholders = demoValuesIn(settings, DEMO_SETTINGS, confirmed);
  const vatDisagrees = company.cui !== '' && company.cui.startsWith('RO') !== invoicing.vatPayer;
  const ending = endNotice(invoicing, today);
  const isDemoRate =
    payments.euroRateSource === 'fixed' && payments.eurPerRon === DEMO_SETTINGS.payments.eurPerRon;
  // Uploads are never SVG, so these are the drawings that the shop came with.
  const hasDrawings = about.photos.some((url) => /^\/api\/images\/\w+\.svg$/.test(url));

  // An invented IBAN is not a bank account that is 'done', and no products are not safe products.
  // The end of reverse charge is listed only while it needs the owner.
  const hidesWhenDone: Partial<Record<LaunchCheck['name'], boolean>> = {
    trader: placeholders.some((path) => TRADER.includes(path)),
    vat: placeholders.includes('company.cui'),
    bank: placeholders.some((path) => BANK.includes(path)),
    product_safety: offers.count === 0,
    reverse_charge: true,
  };

  const checks: LaunchCheck[] = [
    check('demo_values', 'blocks', placeholders),
    check('trader', 'blocks', traderFaults(settings)),
    check('vat', 'advised', when(vatDisagrees, 'company.cui', 'invoicing.vatPayer')),
    { ...check('reverse_charge', 'advised', when(!!ending, 'invoicing.reverseChargeUntil')), cause: ending },
    check('bank', 'advised', blank(...BANK)),
    check('sal_pictogram', 'blocks', blank('legal.salPictogramUrl')),
    check('guarantee_notice', 'blocks', blank('legal.guaranteeNoticeUrl')),
    { name: 'products', state: offers.count > 0 ? 'done' : 'advised', cause: null, about: [] },
    check('product_safety', 'advised', offers.incomplete),
    check('euro_rate', 'advised', when(isDemoRate, 'payments.euroRateSource')),
    check('own_look', 'advised', [
      ...when(shop.name === LIVE_SETTINGS.shop.name, 'shop.name'),
      ...blank('shop.logoUrl'),
      ...when(hasDrawings, 'about.photos'),
    ]),
    check('paperwork', 'advised', blank(...PAPERWORK)),
    check('opening_notice', 'advised', when(shop.notOperationalNotice, 'shop.notOperationalNotice')),
  ];
  return checks.filter(({ name, state }) => state !== 'done' || !hidesWhenDone[name]);
}
