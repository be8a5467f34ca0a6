import { isRouteErrorResponse, useRevalidator, useRouteError, useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { Title } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';

/** Whether the catalogue refused the request, rather than failed to answer. Any other error is the shell's to handle. */
function useWasRefused(): boolean {
  const error = useRouteError();
  if (!isRouteErrorResponse(error)) throw error;
  return error.status < 500;
}

function Failed({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('storefront');
  const { revalidate } = useRevalidator();
  return (
    <Empty as="h1" icon="info" title={title} text={t('retryText')}>
      <Title>{title}</Title>
      <Button onClick={() => void revalidate()}>{t('retry')}</Button>
      {children}
    </Empty>
  );
}

function Missing({
  title,
  text,
  to,
  back,
}: {
  title: string;
  text: string;
  to: string;
  back: string;
}): ReactNode {
  return (
    <Empty as="h1" icon="search" title={title} text={text}>
      <Title>{title}</Title>
      <ButtonLink to={to}>{back}</ButtonLink>
    </Empty>
  );
}

export function ProductsFailed(): ReactNode {
  const { t } = useTranslation('storefront');
  if (!useWasRefused()) return <Failed title={t('products.failed')} />;
  return (
    <Missing title={t('products.none')} text={t('products.refused')} to="/products" back={t('home.all')} />
  );
}

export function ProductMissing(): ReactNode {
  const { t } = useTranslation('storefront');
  if (!useWasRefused()) return <Failed title={t('product.failed')} />;
  return (
    <Missing
      title={t('product.missing')}
      text={t('product.missingText')}
      to="/products"
      back={t('product.back')}
    />
  );
}

export function ServicesFailed(): ReactNode {
  const { t } = useTranslation('storefront');
  useWasRefused();
  return <Failed title={t('service.failed')} />;
}

export function ServiceMissing(): ReactNode {
  const { t } = useTranslation('storefront');
  if (!useWasRefused())
    return (
      <Failed title={t('service.oneFailed')}>
        <ButtonLink look="secondary" to="/services">
          {t('service.back')}
        </ButtonLink>
      </Failed>
    );
  return (
    <Missing
      title={t('service.missing')}
      text={t('service.missingText')}
      to="/services"
      back={t('service.back')}
    />
  );
}
