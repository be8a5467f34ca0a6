import { useTranslation } from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { Title } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';

export function CheckoutStartPage(): ReactNode {
  const { t } = useTranslation('checkout');
  return (
    <Empty as="h1" icon="bag" title={t('start.title')} text={t('start.text')}>
      <Title>{t('start.title')}</Title>
      <ButtonLink to="/direct-checkout">{t('start.go')}</ButtonLink>
      <ButtonLink look="secondary" to="/cart">
        {t('start.back')}
      </ButtonLink>
    </Empty>
  );
}
