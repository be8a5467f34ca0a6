import { Link, useTranslation } from '@rigshop/shell-api';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';

/** Stands below a button that places an order. */
export function AcceptingTerms(): ReactNode {
  const { t } = useTranslation('checkout');
  return (
    <Hint>
      {t('summary.accepting')}{' '}
      <Link to="/legal/terms" target="_blank">
        {t('summary.terms')}
      </Link>{' '}
      {t('summary.and')}{' '}
      <Link to="/legal/returns" target="_blank">
        {t('summary.returns')}
      </Link>
      .
    </Hint>
  );
}
