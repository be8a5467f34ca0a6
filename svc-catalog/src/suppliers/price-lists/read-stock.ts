import { fold } from '@rigshop/romania/text';
import { readDecimal } from '@rigshop/service-kit/read-amount';
import { readFlag, withoutStrayMarks } from '../../import/values';

const MAX_STOCK = 1_000_000;
const MAX_LEAD_DAYS = 365;

const UNSAID =
  /^(n\/a|\?+|necunoscut|unknown|(la cerere|on request|call|ask|suna\w*|verifica\w*|intreaba)\b.*)$/;
/** Asked first, since `nu este în stoc` holds `în stoc`. What has yet to reach the supplier is not in its stock. */
const NONE =
  /^[-–—]$|\b(nu|not|no|fara|lipsa|zero|epuizat\w*|indisponibil\w*|unavailable|out of stock|sold out|comanda|precomanda|(pre|back|on|to)[ -]?order|in curand|soon|in tranzit|in transit|incoming|asteptare|estimat|eta|furnizor|extern|eol|discontinued|retras)\b|\d+[./-]\d+[./-]\d+/;
const SOME =
  /^[+*]+$|^(ok|stoc|stock)$|\b(i?n ?stock?|pe stoc|disponibil\w*|available|limitat\w*|limited|redus|critic|mic|mediu|mare|suficient|low|medium|high|ultim\w+)\b/;
const COUNT =
  /^(?:(?:in )?stock?:? ?)?(?<bound>[<>]=?|[≤≥+~]|peste|sub|over|under|min\w*\.?|max\w*\.?)? ?(?<count>-?\d[\d., ]*?)(?: ?\+| ?[-–] ?\d+)? ?(?:(?:de )?buc\w*|pcs|units?)?$/;

/** `5.000` is five thousand, or five as stock programs write it. The lower is the least. */
function wholeNumberIn(digits: string): number | undefined {
  const readings = [readDecimal(digits, '.'), readDecimal(digits, ',')];
  const whole = readings.filter((each): each is number => Number.isInteger(each));
  return whole.length > 0 ? Math.min(...whole) : undefined;
}

/** The least that the supplier has, so `în stoc` is 1. Null where it does not say, and undefined for no stock at all. */
export function readStock(cell: string): number | null | undefined {
  const said = fold(withoutStrayMarks(cell.slice(0, 60)));
  const { bound = '', count } = COUNT.exec(said)?.groups ?? {};
  const units = count === undefined ? undefined : wholeNumberIn(count);
  if (units !== undefined) {
    // A barcode that has slid into this column.
    if (units > 10 * MAX_STOCK) return undefined;
    if (/^(<|sub|under)$/.test(bound)) return units > 1 ? 1 : 0;
    if (/^(<=|≤|max|~)/.test(bound)) return units > 0 ? 1 : 0;
    return Math.max(Math.min(/^(>|peste|over)$/.test(bound) ? units + 1 : units, MAX_STOCK), 0);
  }
  if (said === '' || UNSAID.test(said)) return null;
  const flag = readFlag(said);
  if (flag !== null) return Number(flag);
  if (NONE.test(said)) return 0;
  return SOME.test(said) ? 1 : undefined;
}

/** Working days, from `3`, `2-3 zile`, `48h` or `2 săptămâni`. Of a range, the longer. */
export function readLeadDays(cell: string): number | undefined {
  const said = fold(withoutStrayMarks(cell.slice(0, 60)));
  if (/^(imediat|azi|immediate(ly)?|same day)$/.test(said)) return 0;
  const [, count, unit = ''] =
    /^(?:\d+ ?[-–] ?)?(\d{1,3})(?:[.,]0+)? ?(?:de )?(zi(?:le)?(?: lucr\w*)?|(?:working |business )?days?|h|ore|hours?|sapt\w*|weeks?)?$/.exec(
      said,
    ) ?? [];
  if (count === undefined) return undefined;
  const days = /^(h|ore)/.test(unit)
    ? Math.ceil(Number(count) / 24)
    : Number(count) * (/^(sapt|week)/.test(unit) ? 5 : 1);
  return days <= MAX_LEAD_DAYS ? days : undefined;
}
