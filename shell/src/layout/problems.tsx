import { useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';

export function NotFound(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Empty as="h1" icon="search" title={t('notFound.title')} text={t('notFound.text')}>
      <title>{t('notFound.title')}</title>
      <ButtonLink to="/">{t('nav.home')}</ButtonLink>
    </Empty>
  );
}

/** It needs no settings, since it also stands in when they could not be loaded. A reload brings the newest releases. */
export function PageFailed(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Empty as="h1" icon="info" title={t('failed.title')} text={t('failed.text')}>
      <title>{t('failed.title')}</title>
      <Button onClick={() => window.location.reload()}>{t('failed.retry')}</Button>
    </Empty>
  );
}
