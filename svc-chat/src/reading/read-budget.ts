import { parseLei, toRon } from '@rigshop/money';
import { fold } from '@rigshop/romania/text';
import { respell } from './spelling';

const LEAST = 20;
const MOST = 1_000_000;

const AMOUNT =
  /(?<![\p{L}\d.,])(?<sign>[€$] ?)?(?<digits>\d{1,3}(?:[., ]\d{3}(?!\d))+(?:[.,]\d{1,2})?|\d+(?:[.,]\d{1,2})?)(?!\d)(?<thousands> ?(?:k|(?:de )?mii|thousand|grand)(?!\p{L}))?(?: ?(?:de |in )?(?<currency>lei|ron|euros?|eur|€|\$|usd|dollars?|dolari|bucks))?(?![\p{L}\d])/gu;

const NUMBER_WORDS =
  'o|one doua|two trei|three patru|four cinci|five sase|six sapte|seven opt|eight noua|nine zece|ten'
    .split(' ')
    .map((names) => new RegExp(`\\b(?:${names}) (?:mie|mii|thousand|grand)\\b`, 'g'));

const AND_A_HALF = /\b(?<thousands>\d{1,2})(?:000| mii) (?:si )?juma(?:ta)?te\b/g;

const SAYS_LIMIT =
  /\b(buget\w*|budget|sub|under|below|max\w*|pana (in|la)|up to|less than|more than|at most|cel mult|within|vreo|cam|limita|upto|in jur de|around|about|spend|cheltui\w*|intre|between)\b[^\d]{0,14}$/;
const SAYS_FLOOR =
  /(?<!\b(?:nu|not|no)\b.{0,22})\b(peste|over|above|minim\w*|at least|cel putin|more than|mai mult de)\W*$/;
const MODEL_BEFORE =
  /\b(rtx|gtx|rx|geforce|radeon|ryzen( \d)?|i[3579]|ultra \d|ddr\d|arc|core|samsung|seria|series|windows|cyberpunk|error|eroarea?|cod\w*)[ -]*$/;
const UNIT_AFTER =
  /^ ?(de )?(w|wat\w+|[gtm]b|[mg]?hz|mt|mm|fps|dpi|rpm|ti|xt|x|pro|evo|super|zile|days|grade|degrees)\b/;
const HAS_BEFORE = /\b(am|avem|cam|strans|i have|got|saved|only|doar) $/;
const LIMIT_AFTER = /^,? (budget|buget|max\w*|tops|to spend)\b/;
const PAID_BEFORE = /\b(paid|platit|am dat)\b[^\d]{0,14}$/;

export interface Budget {
  /** In RON. */
  most?: number;
  least?: number;
  /** An amount in dollars, for which the shop has no rate. */
  foreign: boolean;
  /** The folded text without its amounts. */
  rest: string;
}

/** A bare number is money only when it is round, or follows a word such as 'under': `5070` is a card and `4k` a screen. */
export function readBudget(typed: string, eurPerRon: number): Budget {
  const text = NUMBER_WORDS.reduce(
    (said, pattern, at) => said.replace(pattern, `${at + 1}000`),
    respell(fold(typed)),
  ).replace(AND_A_HALF, '$<thousands>500');
  const limits: number[] = [];
  const budget: Budget = { foreign: false, rest: text };

  for (const match of text.matchAll(AMOUNT)) {
    const { sign = '', digits = '', thousands, currency = sign.trim() } = match.groups ?? {};
    const before = text.slice(Math.max(0, match.index - 40), match.index);
    const after = text.slice(match.index + match[0].length);
    const amount = toRon(parseLei(digits) ?? 0) * (thousands ? 1000 : 1);
    const isResolution = /^[24]k$/.test(match[0]) && !HAS_BEFORE.test(before) && !LIMIT_AFTER.test(after);
    const looksLikeMoney =
      SAYS_LIMIT.test(before) || LIMIT_AFTER.test(after) || (amount % 100 === 0 && !isResolution);
    const namesPart = MODEL_BEFORE.test(before) || UNIT_AFTER.test(after);
    if (PAID_BEFORE.test(before) || (!currency && (namesPart || !looksLikeMoney || amount < LEAST))) continue;
    if (amount <= 0 || amount > MOST) continue;

    budget.rest = budget.rest.replace(match[0], ' ');
    const ron = /^(eur|€)/.test(currency)
      ? Math.floor(amount / eurPerRon + 1e-6)
      : Math.round(amount * 100) / 100;
    if (/^(\$|usd|dol|bucks)/.test(currency)) budget.foreign = true;
    else if (SAYS_FLOOR.test(before)) budget.least = ron;
    else limits.push(ron);
  }
  return limits.length > 0 && !budget.foreign ? { ...budget, most: Math.max(...limits) } : budget;
}
