import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { maxMegabytesOf } from '@rigshop/shell-api/upload';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import styles from '../forms/forms.module.css';
import { Uploads } from '../forms/uploads';

export function Photos({
  jobId: orderId,
  photos,
}: Pick<AdminServiceOrderDetail, 'photos'> & { jobId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const add = api('POST /admin/service-orders/:orderId/photos', { params: { orderId } });
  return (
    <>
      <ul className={styles.images}>
        {photos.map(({ id: photoId, url, width, height }, position) => {
          const name = t('photos.one', { number: position + 1 });
          return (
            <li key={photoId}>
              <a href={url} target="_blank" rel="noreferrer">
                <img src={url} alt={name} width={width} height={height} loading="lazy" />
              </a>
              <ConfirmButton
                isDangerous
                label={t('remove')}
                name={`${t('remove')}: ${name}`}
                title={name}
                call={api('DELETE /admin/service-orders/:orderId/photos/:photoId', {
                  params: { orderId, photoId },
                })}
                done={t('photos.removed')}
                submit={t('remove')}
              >
                {t('photos.removeText')}
              </ConfirmButton>
            </li>
          );
        })}
      </ul>
      <Uploads
        call={add}
        label={t('photos.add')}
        hint={t('photos.text', { size: maxMegabytesOf(add.route) })}
        accept="image/jpeg,image/png,image/webp,image/avif"
      />
    </>
  );
}
