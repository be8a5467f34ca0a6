import type { Bani } from '@rigshop/money';

export type Mark = '.' | ',';

const CURRENCY = /^(?:lei|ron)\.? ?| ?(?:lei|leu|ron)\.?$/i;
const PLAIN = /^(?<whole>\d{0,12})(?:(?<point>[.,])(?<fraction>\d{1,12}))?$/;
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<group>[., '])\d{3}(?:\k<group>\d{3}){0,2})(?:(?!\k<group>)(?<point>[.,])(?<fraction>\d{1,12}))?$/;

type Parts = Partial<Record<'whole' | 'group' | 'point' | 'fraction', string>>;

interface Readings {
  sign: number;
  namesCurrency: boolean;
  plain?: Parts;
  grouped?: Parts;
}

/** `1.29999E+03` is exact. With two decimals it is Excel's scientific format, which saves 1299.99 as `1.30E+03`. */
function withoutExponent(typed: string): string {
  const [, sign, first, mark, rest = '', power] = /^(-?)(\d)([.,])(\d+)E\+?(\d{1,2})$/i.exec(typed) ?? [];
  const shift = Number(power);
  if (!mark || (rest.length === 2 && shift > 0)) return typed;
  // Four decimals cannot be taken for grouped thousands.
  const digits = rest.padEnd(shift + 4, '0');
  return `${sign}${first}${digits.slice(0, shift)}${mark}${digits.slice(shift)}`;
}

function readingsOf(typed: string): Readings {
  const text = withoutExponent(typed.slice(0, 60).trim())
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .replace(/[−–]/g, '-')
    .trim();
  const signed = text.replace(CURRENCY, '').replace(/(?<=\d)[.,]-$/, '');
  const negative = /^(?:- ?(.+)|(.+?) ?-|\((.+)\))$/.exec(signed)?.slice(1).find(Boolean);
  const digits = (negative ?? signed.replace(/^\+ ?/, '')).replace(CURRENCY, '');
  return {
    sign: negative ? -1 : 1,
    namesCurrency: /lei|leu|ron/i.test(text),
    plain: digits === '' ? undefined : PLAIN.exec(digits)?.groups,
    grouped: GROUPED.exec(digits)?.groups,
  };
}

/** The mark that may group thousands in a file, where its other amounts prove it and none says otherwise. */
export function thousandsMarkOf(amounts: Iterable<string>): Mark | undefined {
  const proven = new Set<Mark>();
  for (const amount of amounts) {
    const { plain, grouped } = readingsOf(amount);
    const { point, group } = (plain && grouped ? undefined : (plain ?? grouped)) ?? {};
    if (point) proven.add(point === ',' ? '.' : ',');
    else if (group === '.' || group === ',') proven.add(group);
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}

/**
 * Exact bani from an amount in a file: `1.299,99 lei`, `1,299.99`, `1 299`, `.5`, `1.29999E+03`, `-12,50`, `(12.50)`.
 * `1.299` may be 1299 or a number with three decimals. It is 1299 where it names its currency or `thousands`
 * is that mark, and otherwise `'ambiguous'`. Null is for a blank, a fraction of a ban, or no amount in lei.
 */
export function readAmount(typed: string, thousands?: Mark): Bani | 'ambiguous' | null {
  const { sign, namesCurrency, plain, grouped } = readingsOf(typed);
  if (plain && grouped && grouped.group !== thousands && !namesCurrency) return 'ambiguous';
  const parts = grouped ?? plain;
  const fraction = (parts?.fraction ?? '').padEnd(2, '0');
  if (!parts || /[1-9]/.test(fraction.slice(2))) return null;
  const bani = Number((parts.whole ?? '').replace(/\D/g, '')) * 100 + Number(fraction.slice(0, 2));
  return bani === 0 ? 0 : ((sign * bani) as Bani);
}

/**
 * A number with any count of decimals, such as a cost, written as `readAmount` takes it. `1.299` is 1299 where
 * `thousands` is that mark, has three decimals where it is the other, and is otherwise `'ambiguous'`.
 */
export function readDecimal(typed: string, thousands?: Mark): number | 'ambiguous' | null {
  const { sign, plain, grouped } = readingsOf(typed);
  if (plain && grouped && !thousands) return 'ambiguous';
  const parts = plain && grouped?.group !== thousands ? plain : (grouped ?? plain);
  return parts ? sign * Number(`0${(parts.whole ?? '').replace(/\D/g, '')}.${parts.fraction ?? ''}`) : null;
}
