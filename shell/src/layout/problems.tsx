import { isRouteErrorResponse, useRouteError, useTranslation } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Empty } from '@rigshop/ui/feedback';
import { useEffect, type ReactNode } from 'react';

const RELOADED_KEY = 'reloadedAt';
const MIN_RELOAD_GAP_MS = 60_000;

export function NotFound(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Empty as="h1" icon="search" title={t('notFound.title')} text={t('notFound.text')}>
      <title>{t('notFound.title')}</title>
      <meta name="description" content={t('notFound.text')} />
      <ButtonLink to="/">{t('nav.home')}</ButtonLink>
      <ButtonLink look="secondary" to="/products">
        {t('nav.products')}
      </ButtonLink>
    </Empty>
  );
}

/** A tab that outlived its release asks for files that are gone. One reload brings the current release; a second would only loop. */
function reloadOnce(): void {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_KEY)) < MIN_RELOAD_GAP_MS) return;
    sessionStorage.setItem(RELOADED_KEY, String(Date.now()));
    window.location.reload();
  } catch {
    // With nowhere to remember the reload, it is left to the button.
  }
}

/** It needs no settings, since it also stands in when they could not be loaded. */
export function PageFailed(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Empty as="h1" icon="info" title={t('failed.title')} text={t('failed.text')}>
      <title>{t('failed.title')}</title>
      <Button onClick={() => window.location.reload()}>{t('failed.retry')}</Button>
    </Empty>
  );
}

export function PageError(): ReactNode {
  const error = useRouteError();
  const isAnswer = isRouteErrorResponse(error);
  useEffect(() => {
    if (!isAnswer && navigator.onLine) reloadOnce();
  }, [isAnswer]);
  return isAnswer && error.status === 404 ? <NotFound /> : <PageFailed />;
}
