import type { Settings } from '@rigshop/contracts/catalog';
import { parseLei, toBani, toRon } from '@rigshop/money';
import { COUNTIES, readCounty } from '@rigshop/romania/counties';
import { compact, formatIban } from '@rigshop/romania/identifiers';
import type { Path } from './tabs';
import type { en } from './texts';

export type Part = keyof typeof en.settings.parts;
export type FaultName = Exclude<keyof typeof en.settings.faults, `tooLong_${string}`>;

/** How a setting is shown as the texts of its inputs, and read back from them. The contract judges what is read. */
export interface Kind {
  control: 'line' | 'text' | 'switch' | 'choice' | 'images' | 'couriers' | 'weightSteps';
  /** Of a setting with two inputs. */
  parts?: Part[];
  inputMode?: 'numeric' | 'decimal' | 'email' | 'url';
  choices?: string[];
  images?: { max: number; on: 'dark' | 'paper'; as: 'picture' | 'artwork' };
  range?: { min: number; max: number };
  /** What to say of a refused value, where its range or its length does not explain it. */
  fault?: FaultName;
  show: (value: never) => string[];
  read: (typed: string[]) => unknown;
}

const lei = {
  inputMode: 'decimal',
  fault: 'amount',
  show: (value: number | null) => [value?.toFixed(2).replace('.00', '').replace('.', ',') ?? ''],
  read: ([typed = '']: string[]) => toRon(parseLei(typed) ?? toBani(-1)),
} satisfies Partial<Kind>;

/** `9`, `9.30` and `09:30` are all times. */
function readTime(typed = ''): string {
  const [, hour = '', minute = '00'] = /^(\d\d?)(?:[:.](\d\d))?$/.exec(typed) ?? [];
  return hour && `${hour.padStart(2, '0')}:${minute}`;
}

/** The day comes first, as in Romania, unless the year does. */
function readDay(typed: string): string {
  const parts = typed.split(/[./-]/).map((part) => part.trim().padStart(2, '0'));
  return (parts[0]?.length === 4 ? parts : parts.toReversed()).join('-');
}

const openingTimes: Partial<Kind> = {
  fault: 'time',
  read: ([opens, closes]) => ({ opens: readTime(opens), closes: readTime(closes) }),
};

const webAddress: Partial<Kind> = { inputMode: 'url', fault: 'address' };

function image(on: 'dark' | 'paper', as: 'picture' | 'artwork'): Partial<Kind> {
  return { control: 'images', images: { max: 1, on, as }, show: (url: string) => (url ? [url] : []) };
}

/** A list has two inputs to a row. */
export function rowsOf(typed: string[]): [string, string][] {
  return typed.flatMap((first, at) => (at % 2 === 0 ? [[first, typed[at + 1] ?? '']] : []));
}

function filledRows(typed: string[]): [string, string][] {
  return rowsOf(typed).filter((row) => row.some(Boolean));
}

/** `1.000` could be a thousand, so it is no weight here. */
function readKilograms(typed: string): number {
  return /^\d+([.,]\d\d?)?( ?kg)?$/i.test(typed) ? Number.parseFloat(typed.replace(',', '.')) : Number.NaN;
}

/** What a schema cannot say of how people type a setting. One that is not here needs nothing but its label. */
export const TYPED_AS: Partial<Record<Path, Partial<Kind>>> = {
  'shop.email': { inputMode: 'email', fault: 'email' },
  'shop.logoUrl': image('dark', 'picture'),
  'shop.documentLogoUrl': image('paper', 'picture'),
  'apps.shopApkUrl': webAddress,
  'apps.scannerApkUrl': webAddress,
  'company.cui': { fault: 'cui', read: ([typed = '']) => compact(typed) },
  'company.shareCapital': lei,
  'company.county': {
    control: 'choice',
    choices: ['', ...Object.values(COUNTIES).toSorted((a, b) => a.localeCompare(b, 'ro'))],
    show: (value: string) => [COUNTIES[readCounty(value) ?? ''] ?? ''],
  },
  'bank.iban': {
    fault: 'iban',
    show: (value: string) => [formatIban(value)],
    read: ([typed = '']) => compact(typed),
  },
  'invoicing.reverseChargeFrom': lei,
  'invoicing.reverseChargeUntil': {
    fault: 'day',
    show: (day: string | null) => [day?.split('-').toReversed().join('.') ?? ''],
    read: ([typed = '']) => readDay(typed),
  },
  'invoicing.series': { fault: 'series', read: ([typed = '']) => typed.toUpperCase() },
  'delivery.fee': lei,
  'delivery.lockerFee': lei,
  'delivery.weightSteps': {
    control: 'weightSteps',
    fault: 'weightSteps',
    show: (all: Settings['delivery']['weightSteps']) =>
      all.flatMap(({ aboveKg, surcharge }) => [String(aboveKg).replace('.', ','), ...lei.show(surcharge)]),
    read: (typed) =>
      filledRows(typed)
        .map(([weight, sum]) => ({ aboveKg: readKilograms(weight), surcharge: lei.read([sum]) }))
        .toSorted((a, b) => a.aboveKg - b.aboveKg),
  },
  'delivery.freeAbove': lei,
  'delivery.expressFee': lei,
  'delivery.couriers': {
    control: 'couriers',
    fault: 'courier',
    show: (all: Settings['delivery']['couriers']) =>
      all.flatMap(({ name, trackingUrl }) => [name, trackingUrl]),
    read: (typed) => filledRows(typed).map(([name, trackingUrl]) => ({ name, trackingUrl })),
  },
  'payments.cashCeilingPerson': lei,
  'payments.cashCeilingCompany': lei,
  'payments.maxUnpaidValue': lei,
  // People paste the whole link.
  'payments.revolutHandle': {
    fault: 'handle',
    read: ([typed = '']) => typed.replace(/^(https?:\/\/)?(www\.)?revolut\.me\/|^@|\/$/gi, ''),
  },
  'hours.weekdays': openingTimes,
  'hours.saturday': openingTimes,
  'hours.sunday': openingTimes,
  'about.photos': {
    control: 'images',
    images: { max: 4, on: 'dark', as: 'picture' },
    show: (urls: string[]) => urls,
    read: (urls) => urls,
  },
  'legal.salPictogramUrl': image('paper', 'artwork'),
  'legal.guaranteeNoticeUrl': image('paper', 'artwork'),
};
