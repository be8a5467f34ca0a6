import type { Quote } from '@rigshop/contracts/orders';
import type { ReactNode } from 'react';
import { defineTexts } from './define-texts';
import { Badge } from './feedback';
import { Hint } from './layout';

type QuoteLine = Quote['lines'][number];

const useText = defineTexts({
  ro: {
    withdrawn: 'Nu mai este de vânzare',
    soldOut: 'Stoc epuizat',
    only: 'Doar {{count}} în stoc',
    atSupplier: 'În stocul furnizorului',
    someAtSupplier: '{{units}} buc. în stocul furnizorului',
    wait_one: '{{which}}: comanda pleacă cu o zi lucrătoare mai târziu.',
    wait_few: '{{which}}: comanda pleacă cu {{count}} zile lucrătoare mai târziu.',
    wait_other: '{{which}}: comanda pleacă cu {{count}} de zile lucrătoare mai târziu.',
  },
  en: {
    withdrawn: 'No longer on sale',
    soldOut: 'Sold out',
    only: 'Only {{count}} in stock',
    atSupplier: 'In supplier stock',
    someAtSupplier: '{{units}} in supplier stock',
    wait_one: '{{which}}: the order leaves a working day later.',
    wait_other: '{{which}}: the order leaves {{count}} working days later.',
  },
});

export function isShort({ obtainable, quantity }: QuoteLine): boolean {
  return obtainable < quantity;
}

/** Why a line of a quote cannot be ordered as it is, or would hold the order up, if that is so. */
export function LineProblem({ line }: { line: QuoteLine }): ReactNode {
  const t = useText();
  const { wait, quantity } = line;
  if (!isShort(line)) {
    if (!wait?.days) return null;
    const which = wait.units === quantity ? t('atSupplier') : t('someAtSupplier', { units: wait.units });
    return <Hint>{t('wait', { which, count: wait.days })}</Hint>;
  }
  const stock = line.obtainable === 0 ? t('soldOut') : t('only', { count: line.obtainable });
  return <Badge tone="danger">{line.onSale ? stock : t('withdrawn')}</Badge>;
}
