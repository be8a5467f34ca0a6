import type { ImageFetches as Fetches } from '@rigshop/contracts/catalog';
import { getJson, Link, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useChange } from '../../forms/use-change';
import styles from '../catalogue.module.css';

const PATH = '/api/admin/images/fetches';

/** The images that imports named and the shop does not have yet. Nothing, when there are none. */
export function ImageFetches(): ReactNode {
  const { t } = useTranslation('admin');
  const { data } = useQuery({
    queryKey: ['list', 'image-fetches', useLanguage()],
    queryFn: () => getJson<Fetches>(`${PATH}?limit=20`),
    refetchInterval: ({ state }) => (state.data?.queued ? 1500 : false),
  });
  const start = useChange({ of: 'list', send: () => sendJson(PATH), done: t('images.started') });
  const giveUp = useChange({
    of: 'list',
    send: () => sendJson(PATH, undefined, { method: 'DELETE' }),
    done: t('saved'),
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
      <div className={styles.spread}>
        {sentences.filter(Boolean).join(' ')}
        <div className={styles.buttons}>
          {waiting + failed > 0 && (
            <Button look="small" disabled={start.isPending} onClick={() => start.mutate()}>
              {waiting > 0 ? t('images.fetch') : t('retry')}
            </Button>
          )}
          <Button look="small" disabled={giveUp.isPending} onClick={() => giveUp.mutate()}>
            {t('images.giveUp')}
          </Button>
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
      <Failure error={start.error ?? giveUp.error} />
    </Notice>
  );
}
