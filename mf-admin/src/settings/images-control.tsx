import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { upload } from '@rigshop/shell-api/upload';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DropZone } from '../forms/drop-zone';
import styles from '../forms/forms.module.css';
import type { Kind } from './kinds';

interface ImagesControlProps extends NonNullable<Kind['images']> {
  label: string;
  urls: string[];
  onChange: (urls: string[]) => void;
}

/** A file is stored as soon as it is chosen, and shows in the shop once the form is saved. */
export function ImagesControl({ label, urls, max, on, as, onChange }: ImagesControlProps): ReactNode {
  const { t } = useTranslation('admin');
  const store = useMutation({
    mutationFn: (file: File) => upload(api('POST /admin/settings/images', { query: { as } }), file),
    onSuccess: ({ url }) => onChange(max === 1 ? [url] : [...new Set([...urls, url])]),
  });
  const action = store.isPending
    ? t('settings.uploading')
    : max === 1 && urls.length > 0
      ? t('settings.replace')
      : t('settings.upload');

  return (
    <>
      <ul className={styles.images}>
        {urls.map((url, at) => (
          <li key={url}>
            <img src={url} alt={max > 1 ? `${label} ${at + 1}` : label} data-on={on} />
            <Button
              look="small"
              aria-label={`${t('remove')}: ${label} ${at + 1}`}
              onClick={() => onChange(urls.toSpliced(at, 1))}
            >
              {t('remove')}
            </Button>
          </li>
        ))}
        {(max === 1 || urls.length < max) && (
          <li>
            <DropZone
              label={action}
              name={`${action}: ${label}`}
              accept="image/png,image/jpeg,image/webp,image/avif,image/gif"
              disabled={store.isPending}
              onFiles={([file]) => file && store.mutate(file)}
            />
          </li>
        )}
      </ul>
      <Failure error={store.error} />
    </>
  );
}
