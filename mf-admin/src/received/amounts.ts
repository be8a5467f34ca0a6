import { formatAmount, toBani } from '@rigshop/money';

const price = new Intl.NumberFormat('ro-RO', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 4,
  useGrouping: true,
});
const figure = new Intl.NumberFormat('ro-RO', { maximumFractionDigits: 6, useGrouping: true });

/** Always with its decimals, as on the invoice. */
export function inCurrency(amount: number, currency: string): string {
  return `${formatAmount(toBani(amount))}\u00a0${currency === 'RON' ? 'lei' : currency}`;
}

export function formatPrice(amount: number): string {
  return price.format(amount);
}

export function formatFigure(value: number): string {
  return figure.format(value);
}
