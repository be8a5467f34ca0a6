import { isRouteErrorResponse, useRevalidator, useRouteError, useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { Title } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';

/** The title when the catalogue did not answer and, when it refused, a title, a text and the way back. */
const PAGES = {
  products: ['products.failed', ['products.none', 'products.refused', '/products', 'home.all']],
  product: ['product.failed', ['product.missing', 'product.missingText', '/products', 'product.back']],
  services: ['service.failed', null],
  service: ['service.oneFailed', ['service.missing', 'service.missingText', '/services', 'service.back']],
} as const;

/** Any error but the catalogue's is the shell's to handle. */
export function LoadFailure({ of }: { of: keyof typeof PAGES }): ReactNode {
  const { t } = useTranslation('storefront');
  const { revalidate } = useRevalidator();
  const error = useRouteError();
  if (!isRouteErrorResponse(error)) throw error;

  const [failed, refused] = PAGES[of];
  if (refused && error.status < 500) {
    const [title, text, path, back] = refused;
    return (
      <Empty as="h1" icon="search" title={t(title)} text={t(text)}>
        <Title>{t(title)}</Title>
        <ButtonLink to={path}>{t(back)}</ButtonLink>
      </Empty>
    );
  }
  return (
    <Empty as="h1" icon="info" title={t(failed)} text={t('retryText')}>
      <Title>{t(failed)}</Title>
      <Button onClick={() => void revalidate()}>{t('retry')}</Button>
      {of === 'service' && (
        <ButtonLink look="secondary" to="/services">
          {t('service.back')}
        </ButtonLink>
      )}
    </Empty>
  );
}
