import type { MarginSums } from '@rigshop/contracts/payments';
import { useProfitText } from './texts';

/** The Romanian way in both languages, like the amounts beside it. */
const PERCENT = new Intl.NumberFormat('ro-RO', { maximumFractionDigits: 1 });

export function percentOfSales(part: number, sales: number): string {
  return `${PERCENT.format((part / sales) * 100).replace('-', '−')}%`;
}

/** A margin as a part of its sales, and how much of all the sales that is. */
export function useMarginNote(): (sums: MarginSums) => string {
  const t = useProfitText();
  return ({ margin, net, coveredNet, unknownLines }) => {
    if (margin === null) return '';
    // Rounded down, so that a gap never reads as 100%.
    const covered = coveredNet < net && `${Math.floor((coveredNet / net) * 100)}%`;
    const gap = covered ? t('covers', { percent: covered }) : t('incomplete');
    return [coveredNet > 0 && percentOfSales(margin, coveredNet), unknownLines > 0 && gap]
      .filter(Boolean)
      .join(' · ');
  };
}
