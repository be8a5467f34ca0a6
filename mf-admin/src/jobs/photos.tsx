import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Hint, Prose } from '@rigshop/ui/layout';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import styles from './jobs.module.css';
import { sendFile } from '../forms/send-file';

/** The server's own limit. */
const MAX_PHOTO_MB = 20;

type Photo = AdminServiceOrderDetail['photos'][number];

function Thumbnail({ jobId, photo, number }: { jobId: string; photo: Photo; number: number }): ReactNode {
  const { t } = useTranslation('admin');
  const name = t('photos.one', { number });
  const remove = useChange({
    of: 'order',
    send: () =>
      sendJson(`/api/admin/service-orders/${jobId}/photos/${photo.id}`, undefined, { method: 'DELETE' }),
    done: t('photos.removed'),
  });
  return (
    <li>
      <a href={photo.url} target="_blank" rel="noreferrer">
        <img src={photo.url} alt={name} width={photo.width} height={photo.height} loading="lazy" />
      </a>
      <DialogButton look="small" label={t('remove')} name={`${t('remove')}: ${name}`} title={name}>
        {() => (
          <ChangeForm change={remove} onSubmit={() => remove.mutate()} submit={t('remove')} look="danger">
            <Prose>{t('photos.removeText')}</Prose>
          </ChangeForm>
        )}
      </DialogButton>
    </li>
  );
}

/** Files go one at a time, and one that is refused does not stop the others. */
export function Photos({ jobId, photos }: { jobId: string; photos: Photo[] }): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const add = useMutation({
    async mutationFn(files: File[]) {
      const refused: { name: string; error: unknown }[] = [];
      for (const file of files)
        await sendFile(`/api/admin/service-orders/${jobId}/photos`, file, MAX_PHOTO_MB).catch(
          (error: unknown) => refused.push({ name: file.name, error }),
        );
      return refused;
    },
    onSettled: () => queries.invalidateQueries({ queryKey: ['order'] }),
  });
  return (
    <>
      <div className={styles.photos}>
        <ul>
          {photos.map((photo, position) => (
            <Thumbnail key={photo.id} jobId={jobId} photo={photo} number={position + 1} />
          ))}
        </ul>
        <label>
          <Icon name="plus" />
          {t('photos.add')}
          <input
            type="file"
            multiple
            accept="image/jpeg,image/png,image/webp,image/avif"
            disabled={add.isPending}
            onChange={({ target }) => {
              add.mutate([...(target.files ?? [])]);
              target.value = '';
            }}
          />
        </label>
      </div>
      {add.isPending && <Loading />}
      {add.data?.map(({ name, error }, position) => (
        <div key={position}>
          <Hint>{t('photos.refused', { name })}</Hint>
          <Failure
            error={error}
            meanings={{ body_too_large: t('photos.tooLarge', { size: MAX_PHOTO_MB }) }}
          />
        </div>
      ))}
      <Hint>{t('photos.text', { size: MAX_PHOTO_MB })}</Hint>
    </>
  );
}
