import { parseLei, toRon } from '@rigshop/money';
import { COUNTIES, readCounty } from '@rigshop/romania/counties';
import { compact, formatIban, isCui, isRomanianIban } from '@rigshop/romania/identifiers';

const IBAN_LENGTH = 24;
const MAX_LEI = 10_000_000;
const MAX_HOURS = 24 * 60;

export type FaultName =
  | 'required'
  | 'tooLong'
  | 'between'
  | 'whole'
  | 'amount'
  | 'cui'
  | 'iban'
  | 'ibanLength'
  | 'email'
  | 'address'
  | 'series'
  | 'handle'
  | 'time'
  | 'closesFirst'
  | 'backwards'
  | 'remindsLate'
  | 'courier';

/** Why what was typed is not a value. The numbers go into its sentence. */
export class Fault {
  constructor(
    readonly name: FaultName,
    readonly numbers: number[] = [],
  ) {}
}

/** How one setting is shown as the texts of its inputs, and read back from them. */
export interface Kind {
  control: 'line' | 'text' | 'switch' | 'choice' | 'images' | 'couriers';
  /** For a setting with two inputs, the pair of labels that they take. */
  pair?: 'languages' | 'times' | 'range' | 'term';
  inputMode?: 'numeric' | 'decimal' | 'email' | 'url';
  /** Checked at each key, and confirmed once it is right. */
  live?: 'cui' | 'iban';
  choices?: string[];
  images?: { max: number; on: 'dark' | 'paper'; as: 'picture' | 'artwork' };
  show(value: never): string[];
  /** The value, or a `Fault`. */
  read(typed: string[]): unknown;
}

function single(read: (typed: string) => unknown, rest: Partial<Kind> = {}): Kind {
  return {
    control: 'line',
    show: (value: string | number | null) => [String(value ?? '')],
    read: ([typed = '']) => read(typed.trim()),
    ...rest,
  };
}

function double(
  pair: Kind['pair'],
  keys: [string, string],
  read: (first: string, second: string) => unknown,
): Kind {
  return {
    control: 'line',
    pair,
    show: (value: Record<string, string | number> | null) => keys.map((key) => String(value?.[key] ?? '')),
    read: ([first = '', second = '']) => read(first.trim(), second.trim()),
  };
}

function withinLength(typed: string, max: number): string | Fault {
  return typed.length > max ? new Fault('tooLong', [max]) : typed;
}

function readWhole(typed: string, min: number, max: number): number | Fault {
  const isWhole = /^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max;
  return isWhole ? Number(typed) : new Fault('whole', [min, max]);
}

function readDecimal(typed: string, min: number, max: number): number | Fault {
  // `1.000` could be a thousand, so it is no number here.
  const isPlain = /^\d+([.,]\d+)?$/.test(typed) && !/^[1-9]\d*[.,]\d{3}$/.test(typed);
  const value = isPlain ? Number(typed.replace(',', '.')) : NaN;
  return value >= min && value <= max ? value : new Fault('between', [min, max]);
}

/** `9`, `9.30` and `09:30` are all times. */
function readTime(typed: string): string | null {
  const [, hour, minute = '00'] = /^([01]?\d|2[0-3])(?:[:.]([0-5]\d))?$/.exec(typed) ?? [];
  return hour === undefined ? null : `${hour.padStart(2, '0')}:${minute}`;
}

function readLei(typed: string): number | Fault {
  const bani = parseLei(typed);
  return bani === null || toRon(bani) > MAX_LEI ? new Fault('amount') : toRon(bani);
}

const showLei = (value: number | null): string[] => [
  value?.toFixed(2).replace('.00', '').replace('.', ',') ?? '',
];

export const line = (max: number): Kind => single((typed) => withinLength(typed, max));

export const requiredLine = (max: number): Kind =>
  single((typed) => (typed === '' ? new Fault('required') : withinLength(typed, max)));

export const whole = (min: number, max: number): Kind =>
  single((typed) => readWhole(typed, min, max), { inputMode: 'numeric' });

export const decimal = (min: number, max: number): Kind =>
  single((typed) => readDecimal(typed.replace(/ ?%$/, ''), min, max), { inputMode: 'decimal' });

export const lei = single(readLei, { inputMode: 'decimal', show: showLei });

export const leiOrNone = single((typed) => (typed === '' ? null : readLei(typed)), {
  inputMode: 'decimal',
  show: showLei,
});

export const cui = single((typed) => (typed === '' || isCui(typed) ? compact(typed) : new Fault('cui')), {
  live: 'cui',
});

export const iban = single(
  (typed) => {
    const { length } = compact(typed);
    if (length === 0 || isRomanianIban(typed)) return compact(typed);
    return length === IBAN_LENGTH ? new Fault('iban') : new Fault('ibanLength', [length]);
  },
  { live: 'iban', show: (value: string) => [formatIban(value)] },
);

export const email = single(
  (typed) =>
    /^([\w.+'-]+@([a-z\d-]+\.)+[a-z]{2,})?$/i.test(typed)
      ? withinLength(typed.toLowerCase(), 100)
      : new Fault('email'),
  { inputMode: 'email' },
);

export const webAddress = single(
  (typed) =>
    /^((https?:\/\/|\/(?![/\\]))\S+)?$/.test(typed) ? withinLength(typed, 500) : new Fault('address'),
  { inputMode: 'url' },
);

export const series = single((typed) =>
  /^[a-z]{1,10}$/i.test(typed) ? typed.toUpperCase() : new Fault('series'),
);

/** People paste the whole link. */
export const revolutHandle = single((typed) => {
  const handle = typed.replace(/^(https?:\/\/)?(www\.)?revolut\.me\/|^@|\/$/gi, '');
  return /^[\w.-]{0,40}$/.test(handle) ? handle : new Fault('handle');
});

export const choice = (...choices: string[]): Kind =>
  single((typed) => typed, { control: 'choice', choices });

export const county: Kind = {
  ...choice('', ...Object.values(COUNTIES).toSorted((a, b) => a.localeCompare(b, 'ro'))),
  show: (value: string) => [COUNTIES[readCounty(value) ?? ''] ?? ''],
};

export const onOff = single((typed) => typed === 'true', { control: 'switch' });

export function wording(control: 'line' | 'text', max: number): Kind {
  const read = (ro: string, en: string): unknown =>
    Math.max(ro.length, en.length) > max ? new Fault('tooLong', [max]) : { ro, en };
  return { ...double('languages', ['ro', 'en'], read), control };
}

export const openingTimes = double('times', ['opens', 'closes'], (first, second) => {
  if (first === '' && second === '') return null;
  const [opens, closes] = [readTime(first), readTime(second)];
  if (!opens || !closes) return new Fault('time');
  return opens < closes ? { opens, closes } : new Fault('closesFirst');
});

export const workingDays: Kind = {
  ...double('range', ['from', 'to'], (first, second) => {
    const [from, to] = [readWhole(first, 1, 365), readWhole(second, 1, 365)];
    if (from instanceof Fault) return from;
    if (to instanceof Fault) return to;
    return from <= to ? { from, to } : new Fault('backwards');
  }),
  inputMode: 'numeric',
};

export const timeToPay: Kind = {
  ...double('term', ['remindAfterHours', 'expireAfterHours'], (first, second) => {
    const [remind, expire] = [readDecimal(first, 0.1, MAX_HOURS), readDecimal(second, 0.1, MAX_HOURS)];
    if (remind instanceof Fault) return remind;
    if (expire instanceof Fault) return expire;
    return remind < expire
      ? { remindAfterHours: remind, expireAfterHours: expire }
      : new Fault('remindsLate');
  }),
  inputMode: 'decimal',
};

export const image = (on: 'dark' | 'paper', as: 'picture' | 'artwork'): Kind => ({
  control: 'images',
  images: { max: 1, on, as },
  show: (url: string) => (url ? [url] : []),
  read: ([url = '']) => url,
});

export const photos: Kind = {
  control: 'images',
  images: { max: 4, on: 'dark', as: 'picture' },
  show: (urls: string[]) => urls,
  read: (urls) => urls,
};

interface Courier {
  name: string;
  trackingUrl: string;
}

/** Its texts are a name, an address, a name, an address. A row that was left empty is no courier. */
export const couriers: Kind = {
  control: 'couriers',
  show: (all: Courier[]) => all.flatMap(({ name, trackingUrl }) => [name, trackingUrl]),
  read(typed) {
    const rows = typed.flatMap((name, at): Courier[] =>
      at % 2 === 0 ? [{ name: name.trim(), trackingUrl: typed[at + 1]?.trim() ?? '' }] : [],
    );
    const isFilled = ({ name, trackingUrl }: Courier): boolean => name + trackingUrl !== '';
    const wrong = rows.findIndex(
      (row) => isFilled(row) && !(row.name && /^https:\/\/\S+\{awb\}\S*$/.test(row.trackingUrl)),
    );
    return wrong >= 0 ? new Fault('courier', [wrong + 1]) : rows.filter(isFilled);
  },
};
