import type { Quote } from '@rigshop/contracts/orders';
import type { ReactNode } from 'react';
import { defineTexts } from './define-texts';
import { Badge } from './feedback';

type QuoteLine = Quote['lines'][number];

const useText = defineTexts({
  ro: {
    withdrawn: 'Nu mai este de vânzare',
    soldOut: 'Stoc epuizat',
    only: 'Doar {{count}} în stoc',
  },
  en: {
    withdrawn: 'No longer on sale',
    soldOut: 'Sold out',
    only: 'Only {{count}} in stock',
  },
});

export function isShort({ obtainable, quantity }: QuoteLine): boolean {
  return obtainable < quantity;
}

/** Why a line of a quote cannot be ordered as it is, if that is so. */
export function LineProblem({ line }: { line: QuoteLine }): ReactNode {
  const t = useText();
  if (!isShort(line)) return null;
  const stock = line.obtainable === 0 ? t('soldOut') : t('only', { count: line.obtainable });
  return <Badge tone="danger">{line.onSale ? stock : t('withdrawn')}</Badge>;
}
