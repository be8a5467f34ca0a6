import type { Settings } from '@rigshop/contracts/catalog';
import { settingAt } from '@rigshop/contracts/demo-values';
import * as kind from './kinds';

type Section = Exclude<keyof Settings, 'version'>;
export type AnyPath = { [Name in Section]: `${Name}.${keyof Settings[Name] & string}` }[Section];

/** The National Bank sets the first, and the workshop's own screen the second. */
export type Path = Exclude<AnyPath, 'payments.euroRateDate' | 'workshop.closedDays'>;

export const TABS = {
  shop: ['contact', 'logo', 'apps'],
  company: ['company', 'bank'],
  invoicing: ['vat', 'numbering', 'filing'],
  delivery: ['fees', 'deliveryTimes', 'couriers'],
  payments: ['euro', 'limits', 'expiry'],
  hours: ['hours', 'workshop'],
  texts: ['home', 'about'],
  legal: ['pictograms', 'policies', 'additions', 'paperwork'],
} as const;
export type Tab = keyof typeof TABS;
export type PanelName = (typeof TABS)[Tab][number];

/** Every setting, with its panel and its kind, in the order of the screens. */
export const FIELDS: Record<Path, [PanelName, kind.Kind]> = {
  'shop.name': ['contact', kind.requiredLine(60)],
  'shop.email': ['contact', kind.email],
  'shop.phone': ['contact', kind.line(30)],
  'shop.address': ['contact', kind.line(200)],
  'shop.notOperationalNotice': ['contact', kind.onOff],
  'shop.logoUrl': ['logo', kind.image('dark', 'picture')],
  'shop.documentLogoUrl': ['logo', kind.image('paper', 'picture')],
  'apps.shopApkUrl': ['apps', kind.webAddress],
  'apps.scannerApkUrl': ['apps', kind.webAddress],

  'company.name': ['company', kind.line(200)],
  'company.cui': ['company', kind.cui],
  'company.registerNumber': ['company', kind.line(30)],
  'company.shareCapital': ['company', kind.lei],
  'company.address': ['company', kind.line(150)],
  'company.city': ['company', kind.line(50)],
  'company.county': ['company', kind.county],
  'bank.holder': ['bank', kind.line(200)],
  'bank.iban': ['bank', kind.iban],
  'bank.name': ['bank', kind.line(100)],
  'bank.swift': ['bank', kind.line(11)],

  'invoicing.vatPayer': ['vat', kind.onOff],
  'invoicing.vatOnCollection': ['vat', kind.onOff],
  'invoicing.vatRate': ['vat', kind.decimal(1, 100)],
  'invoicing.reverseChargeFrom': ['vat', kind.leiOrNone],
  'invoicing.series': ['numbering', kind.series],
  'invoicing.firstNumber': ['numbering', kind.whole(1, 999_999_999)],
  'invoicing.invoicedElsewhere': ['numbering', kind.onOff],
  'invoicing.note': ['filing', kind.line(200)],
  'invoicing.filingWorkingDays': ['filing', kind.whole(1, 60)],

  'delivery.fee': ['fees', kind.lei],
  'delivery.freeAbove': ['fees', kind.leiOrNone],
  'delivery.freeInBucharest': ['fees', kind.onOff],
  'delivery.expressFee': ['fees', kind.leiOrNone],
  'delivery.daysInBucharest': ['deliveryTimes', kind.workingDays],
  'delivery.daysInMajorCities': ['deliveryTimes', kind.workingDays],
  'delivery.daysElsewhere': ['deliveryTimes', kind.workingDays],
  'delivery.expressDays': ['deliveryTimes', kind.workingDays],
  'delivery.couriers': ['couriers', kind.couriers],

  'payments.euroRateSource': ['euro', kind.choice('bnr', 'fixed')],
  'payments.eurPerRon': ['euro', kind.decimal(0.01, 1)],
  'payments.cashCeilingPerson': ['limits', kind.lei],
  'payments.cashCeilingCompany': ['limits', kind.lei],
  'payments.maxUnpaidValue': ['limits', kind.lei],
  'payments.maxUnpaidUnits': ['limits', kind.whole(1, 100_000)],
  'payments.revolutHandle': ['limits', kind.revolutHandle],
  'expiry.banktransfer': ['expiry', kind.timeToPay],
  'expiry.cash': ['expiry', kind.timeToPay],
  'expiry.paypal': ['expiry', kind.timeToPay],
  'expiry.revolutpay': ['expiry', kind.timeToPay],
  'expiry.googlepay': ['expiry', kind.timeToPay],

  'hours.weekdays': ['hours', kind.openingTimes],
  'hours.saturday': ['hours', kind.openingTimes],
  'hours.sunday': ['hours', kind.openingTimes],
  'workshop.benches': ['workshop', kind.whole(1, 50)],
  'workshop.slotMinutes': ['workshop', kind.whole(15, 240)],
  'workshop.bookAheadDays': ['workshop', kind.whole(1, 730)],

  'texts.headline': ['home', kind.wording('line', 80)],
  'texts.lead': ['home', kind.wording('text', 200)],
  'texts.introduction': ['home', kind.wording('text', 400)],
  'texts.tagline': ['home', kind.wording('line', 120)],
  'about.founder': ['about', kind.line(100)],
  'about.foundedYear': ['about', kind.whole(1900, 2200)],
  'texts.story': ['about', kind.wording('text', 1500)],
  'texts.mission': ['about', kind.wording('text', 600)],
  'about.photos': ['about', kind.photos],

  'legal.salPictogramUrl': ['pictograms', kind.image('paper', 'artwork')],
  'legal.guaranteeNoticeUrl': ['pictograms', kind.image('paper', 'artwork')],
  'policies.returnDays': ['policies', kind.whole(14, 365)],
  'policies.pcWarrantyMonths': ['policies', kind.whole(24, 120)],
  'policies.repairWarrantyDays': ['policies', kind.whole(1, 365)],
  'policies.remedyDays': ['policies', kind.whole(1, 365)],
  'policies.repairExtensionMonths': ['policies', kind.whole(0, 60)],
  'policies.serviceLifeYears': ['policies', kind.whole(1, 50)],
  'texts.terms': ['additions', kind.wording('text', 2000)],
  'texts.privacy': ['additions', kind.wording('text', 2000)],
  'texts.delivery': ['additions', kind.wording('text', 2000)],
  'texts.returns': ['additions', kind.wording('text', 2000)],
  'texts.warranty': ['additions', kind.wording('text', 2000)],
  'legal.textsReviewed': ['paperwork', kind.onOff],
  'legal.eFacturaReady': ['paperwork', kind.onOff],
  'legal.storeReady': ['paperwork', kind.onOff],
  'legal.recyclingReady': ['paperwork', kind.onOff],
};

export const TAB_NAMES = Object.keys(TABS) as Tab[];

export function isPath(text: string): text is Path {
  return Object.hasOwn(FIELDS, text);
}

export function pathsIn(...panels: PanelName[]): Path[] {
  return (Object.keys(FIELDS) as Path[]).filter((path) => panels.includes(FIELDS[path][0]));
}

export function addressOf(path: Path): string {
  return `/admin/settings/${TAB_NAMES.find((tab) => pathsIn(...TABS[tab]).includes(path))}#${path}`;
}

export function shown(settings: Settings, path: Path): string[] {
  return FIELDS[path][1].show(settingAt(settings, path) as never);
}
