/** An integer number of bani. 100 bani make one leu. */
export type Bani = number;

export function toBani(ron: number): Bani {
  return Math.round(ron * 100);
}

export function toRon(bani: Bani): number {
  return bani / 100;
}

export function sum(amounts: readonly Bani[]): Bani {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** The one rounding rule: halves go away from zero, so a negated amount rounds to the negated result. */
function divideRounded(dividend: bigint, divisor: bigint): Bani {
  const half = dividend < 0n ? -divisor : divisor;
  return Number((dividend * 2n + half) / (divisor * 2n));
}

/** Prices include VAT, so the net is derived and the VAT is the rest: the two always add up to the gross. */
export function splitVat(gross: Bani, ratePercent: number): { net: Bani; vat: Bani } {
  const net = divideRounded(BigInt(gross) * 10_000n, BigInt(10_000 + Math.round(ratePercent * 100)));
  return { net, vat: gross - net };
}

/** The part of an amount that falls to `part` of `whole`. The whole gives the amount back exactly. */
export function share(amount: Bani, part: number, whole: number): Bani {
  return whole === 0 ? 0 : divideRounded(BigInt(amount) * BigInt(part), BigInt(whole));
}

/** What `part` more adds to the `taken` before it. However a whole is taken, the steps add up to the amount. */
export function nextShare(amount: Bani, taken: number, part: number, whole: number): Bani {
  return share(amount, taken + part, whole) - share(amount, taken, whole);
}

/** Splits an amount in proportion to weights, to the ban. */
export function spread(amount: Bani, weights: readonly number[]): Bani[] {
  const whole = sum(weights);
  return weights.map((weight, index) => nextShare(amount, sum(weights.slice(0, index)), weight, whole));
}

export function percentOf(amount: Bani, percent: number): Bani {
  return share(amount, Math.round(percent * 100), 10_000);
}

export interface Balance {
  /** Received, and not on its way back. */
  held: Bani;
  outstanding: Bani;
  /** Held and not owed. */
  surplus: Bani;
}

/** A refund lowers what is held by its amount, and what is owed by the lines that it names. */
export function balanceOf(
  price: Bani,
  received: Bani,
  refunds: readonly { amount: Bani; lines: readonly { total: Bani }[] }[],
): Balance {
  const held = received - sum(refunds.map(({ amount }) => amount));
  const owed = Math.max(price - sum(refunds.flatMap(({ lines }) => lines.map(({ total }) => total))), 0);
  return { held, outstanding: Math.max(owed - held, 0), surplus: Math.max(held - owed, 0) };
}

/** The rate counts to six decimals. */
export function toEuroCents(bani: Bani, eurPerRon: number): number {
  return share(bani, Math.round(eurPerRon * 1_000_000), 1_000_000);
}

const twoDecimals = new Intl.NumberFormat('ro-RO', { minimumFractionDigits: 2, useGrouping: true });
const noDecimals = new Intl.NumberFormat('ro-RO', { maximumFractionDigits: 0, useGrouping: true });

/** `4.999,50`. The shop writes amounts the Romanian way in both languages. */
export function formatAmount(bani: Bani): string {
  return twoDecimals.format(toRon(bani));
}

/** `4.999 lei`, or `4.999,50 lei` when there are bani. */
export function formatLei(bani: Bani): string {
  return `${bani % 100 === 0 ? noDecimals.format(toRon(bani)) : formatAmount(bani)}\u00a0lei`;
}

/** The approximate figure shown beside a price, in whole euros. */
export function formatEuro(bani: Bani, eurPerRon: number): string {
  return `${noDecimals.format(toRon(bani) * eurPerRon)}\u00a0€`;
}

const PLAIN_AMOUNT = /^(?<lei>\d{1,9})(?:[.,](?<bani>\d{1,2}))?$/;
const GROUPED_AMOUNT =
  /^(?<lei>[1-9]\d{0,2}(?<mark>[., ])\d{3}(?:\k<mark>\d{3})?)(?:(?!\k<mark>)[.,](?<bani>\d{1,2}))?$/;

/**
 * Reads an amount as people type it: `1299,99`, `1.299,99`, `1,299.99`, `1 299 lei`.
 * Lei have two decimals, so a mark before three digits can only group thousands.
 */
export function parseLei(typed: string): Bani | null {
  const text = typed
    .replace(/\s+/g, ' ')
    .replace(/(lei|ron) ?$/i, '')
    .trim();
  const parts = (PLAIN_AMOUNT.exec(text) ?? GROUPED_AMOUNT.exec(text))?.groups;
  if (!parts?.lei) return null;
  return Number(parts.lei.replace(/\D/g, '')) * 100 + Number((parts.bani ?? '').padEnd(2, '0'));
}

/** An amount as the API gives it, in RON, written for a reader. */
export function lei(ron: number): string {
  return formatLei(toBani(ron));
}
