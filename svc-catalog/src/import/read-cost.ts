import { MAX_PRICE } from '@rigshop/contracts/catalog';
import { ONE_BAN, plus, toBani, type Bani } from '@rigshop/money';
import { words } from '@rigshop/romania/text';
import { readAmount, type Mark } from '@rigshop/service-kit/read-amount';
import type { Warn } from './notes';
import { isInLei } from './price-terms';

export interface CostReading {
  heading: string;
  currency: string | undefined;
  thousands: Mark | undefined;
  thousandsIsStated: boolean;
}

const ABOUT_COST = new RegExp(
  [
    '^(costul|cost)( (unitar|mediu|ponderat|net|produs|lei|ron|eur|euro|usd|fara|cu|tva|buc|price|per item|of goods|sold))*$',
    '^(pret|pretul|cost|costul|valoare|valoarea) (unitar |mediu )?(de )?(achizitie|intrare|cumparare|cost|furnizor|distribuitor)\\b',
    '^(purchase|buying|supplier|unit|average) cost\\b',
    '^(purchase|buying|supplier) price\\b',
    '^(adaos|adaosul|markup|cogs)\\b',
    '^(marja|profit)( (de|profit|comerciala|bruta|brut|margin|lei|ron))*$',
  ].join('|'),
);

/** A specification of this name would tell shoppers what the shop paid. A printer's cost per page is not one. */
export function revealsCost(name: string): boolean {
  return ABOUT_COST.test(words(name).join(' '));
}

/** Stock programs keep an average cost to four decimals or more. */
function toNearestBan(cell: string): Bani | null {
  const [, kept, next, currency] = /^(.*[.,]\d\d)(\d)\d*(\D*)$/.exec(cell) ?? [];
  const bani = kept ? readAmount(kept + currency) : null;
  return typeof bani === 'number' ? plus(bani, Number(next) >= 5 ? ONE_BAN : 0) : null;
}

/** A blank, a dash or 0 is a cost that nobody knows. One that is unclear is left out, and its row still goes in. */
export function readCost(cell: string | undefined, reading: CostReading, warn: Warn): Bani | undefined {
  if (cell === undefined || /^[-–—]$/.test(cell)) return undefined;
  const { heading, currency, thousands, thousandsIsStated } = reading;
  const typed = cell.slice(0, 60);
  let cost = readAmount(typed, thousands);
  if (cost === null || (cost === 'ambiguous' && thousandsIsStated)) cost = toNearestBan(typed);
  if (cost === 0) return undefined;
  if (cost === 'ambiguous') warn('ambiguous_number', heading, cell);
  else if (cost === null || cost < 0 || cost > toBani(MAX_PRICE)) warn('not_a_cost', heading, cell);
  else if (currency && !isInLei(currency)) warn('foreign_cost', currency);
  else return cost;
  return undefined;
}
