import type { Quote } from '@rigshop/contracts/orders';
import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { Badge } from './feedback';

type QuoteLine = Quote['lines'][number];

const TEXTS = {
  ro: {
    withdrawn: 'Nu mai este de vânzare',
    soldOut: 'Stoc epuizat',
    only: (count: number) => `Doar ${count} în stoc`,
  },
  en: {
    withdrawn: 'No longer on sale',
    soldOut: 'Sold out',
    only: (count: number) => `Only ${count} in stock`,
  },
};

export function isShort({ obtainable, quantity }: QuoteLine): boolean {
  return obtainable < quantity;
}

/** Why a line of a quote cannot be ordered as it is, if that is so. */
export function LineProblem({ line }: { line: QuoteLine }): ReactNode {
  const texts = TEXTS[useLanguage()];
  if (!isShort(line)) return null;
  const stock = line.obtainable === 0 ? texts.soldOut : texts.only(line.obtainable);
  return <Badge tone="danger">{line.onSale ? stock : texts.withdrawn}</Badge>;
}
