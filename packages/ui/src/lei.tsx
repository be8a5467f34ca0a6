import { formatLei, toBani } from '@rigshop/money';

/** An amount as the API gives it, in RON, written for the page. */
export function lei(ron: number): string {
  return formatLei(toBani(ron));
}
