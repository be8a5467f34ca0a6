import { ONLINE_METHOD_NAMES } from '@rigshop/contracts/payment-providers';
import type { en } from './texts';

type Labels = typeof en.settings.fields;

/** Every setting but two: the National Bank dates the euro rate, and the workshop's own screen sets its closed days. */
export type Path = {
  [Section in keyof Labels]: `${Section}.${keyof Labels[Section] & string}`;
}[keyof Labels];
export type Tab = keyof typeof en.settings.tabs;
export type PanelName = keyof typeof en.settings.panels;

export const TABS: Record<Tab, Partial<Record<PanelName, Path[]>>> = {
  shop: {
    contact: ['shop.name', 'shop.email', 'shop.phone', 'shop.address', 'shop.notOperationalNotice'],
    logo: ['shop.logoUrl', 'shop.documentLogoUrl'],
    apps: ['apps.shopApkUrl', 'apps.scannerApkUrl'],
  },
  company: {
    company: [
      'company.name',
      'company.cui',
      'company.registerNumber',
      'company.shareCapital',
      'company.address',
      'company.city',
      'company.county',
    ],
    bank: ['bank.holder', 'bank.iban', 'bank.name', 'bank.swift'],
  },
  invoicing: {
    vat: [
      'invoicing.vatPayer',
      'invoicing.vatOnCollection',
      'invoicing.vatRate',
      'invoicing.reverseChargeFrom',
      'invoicing.reverseChargeUntil',
    ],
    numbering: ['invoicing.series', 'invoicing.firstNumber', 'invoicing.invoicedElsewhere'],
    filing: ['invoicing.note', 'invoicing.filingWorkingDays'],
  },
  delivery: {
    fees: [
      'delivery.fee',
      'delivery.lockerFee',
      'delivery.freeAbove',
      'delivery.expressFee',
      'delivery.freeInBucharest',
      'delivery.weightSteps',
    ],
    deliveryTimes: [
      'delivery.daysInBucharest',
      'delivery.daysInMajorCities',
      'delivery.daysElsewhere',
      'delivery.expressDays',
    ],
    awbs: ['delivery.insure', 'delivery.openOnDelivery', 'delivery.labelFormat'],
    couriers: ['delivery.couriers'],
  },
  payments: {
    euro: ['payments.euroRateSource', 'payments.eurPerRon'],
    limits: [
      'payments.cashCeilingPerson',
      'payments.cashCeilingCompany',
      'payments.maxUnpaidValue',
      'payments.maxUnpaidUnits',
      'payments.revolutHandle',
    ],
    deals: ['payments.clerkDiscountPercent'],
    expiry: [
      'expiry.banktransfer',
      'expiry.cash',
      ...ONLINE_METHOD_NAMES.map((method) => `expiry.${method}` as const),
    ],
  },
  hours: {
    hours: ['hours.weekdays', 'hours.saturday', 'hours.sunday'],
    workshop: ['workshop.benches', 'workshop.slotMinutes', 'workshop.bookAheadDays'],
  },
  texts: {
    home: ['texts.headline', 'texts.lead', 'texts.introduction', 'texts.tagline'],
    about: ['about.founder', 'about.foundedYear', 'texts.story', 'texts.mission', 'about.photos'],
  },
  legal: {
    pictograms: ['legal.salPictogramUrl', 'legal.guaranteeNoticeUrl'],
    policies: [
      'policies.returnDays',
      'policies.pcWarrantyMonths',
      'policies.repairWarrantyDays',
      'policies.remedyDays',
      'policies.repairExtensionMonths',
      'policies.serviceLifeYears',
    ],
    additions: ['texts.terms', 'texts.privacy', 'texts.delivery', 'texts.returns', 'texts.warranty'],
    paperwork: ['legal.textsReviewed', 'legal.eFacturaReady', 'legal.storeReady', 'legal.recyclingReady'],
  },
};

export const TAB_NAMES = Object.keys(TABS) as Tab[];

export function pathsIn(tab: Tab): Path[] {
  return Object.values(TABS[tab]).flat();
}

export const PATHS = TAB_NAMES.flatMap(pathsIn);

export function isPath(text: string): text is Path {
  return PATHS.some((path) => path === text);
}

export function addressOf(path: Path): string {
  return `/admin/settings/${TAB_NAMES.find((tab) => pathsIn(tab).includes(path))}#${path}`;
}

/** In the shape of the settings. */
export function bySection<Value>(
  paths: Path[],
  valueOf: (path: Path) => Value,
): Record<string, Record<string, Value>> {
  const sections: Record<string, Record<string, Value>> = {};
  for (const path of paths) {
    const [section = '', key = ''] = path.split('.');
    sections[section] = { ...sections[section], [key]: valueOf(path) };
  }
  return sections;
}
