import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeButton } from '../../forms/change-button';
import shared from '../../lists/rows.module.css';
import styles from '../catalogue.module.css';

/** The images that imports named and the shop does not have yet. Nothing, when there are none. */
export function ImageFetches(): ReactNode {
  const { t } = useTranslation('admin');
  const { data } = useRead(api('GET /admin/images/fetches', { query: { limit: 20 } }), {
    refetchInterval: ({ state }) => (state.data?.queued ? 1500 : false),
  });

  if (!data || data.waiting + data.queued + data.failed === 0) return null;

  const { waiting, queued, failed, failures } = data;
  const sentences = [
    queued > 0 && t('images.queued', { count: queued }),
    waiting > 0 && t('images.waiting', { count: waiting }),
    failed > 0 && t('images.failed', { count: failed }),
  ];
  return (
    <Notice tone={failed > 0 ? 'warning' : 'info'}>
      <div className={shared.spread}>
        {sentences.filter(Boolean).join(' ')}
        <div className={shared.buttons}>
          {waiting + failed > 0 && (
            <ChangeButton call={api('POST /admin/images/fetches')} done={t('images.started')}>
              {waiting > 0 ? t('images.fetch') : t('retry')}
            </ChangeButton>
          )}
          <ChangeButton call={api('DELETE /admin/images/fetches')} done={t('saved')}>
            {t('images.giveUp')}
          </ChangeButton>
        </div>
      </div>
      {failed > 0 && (
        <details className={styles.failures}>
          <summary>{t('images.why')}</summary>
          {failures.map(({ productId, name, address, fault }) => (
            <div key={`${productId} ${address}`}>
              <Link to={`/admin/products/${productId}`}>{name}</Link>: {t(`images.faults.${fault}`)}
              <Hint>{address}</Hint>
            </div>
          ))}
          {failed > failures.length && (
            <Hint>{t('import.andMore', { count: failed - failures.length })}</Hint>
          )}
        </details>
      )}
    </Notice>
  );
}
