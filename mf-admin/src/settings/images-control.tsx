import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Icon } from '@rigshop/ui/icon';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { sendFile } from '../forms/send-file';
import type { Kind } from './kinds';
import styles from './settings.module.css';
import { useTexts } from './use-texts';

/** The server's own limit. */
const MAX_IMAGE_MB = 20;

interface ImagesControlProps extends NonNullable<Kind['images']> {
  label: string;
  urls: string[];
  onChange: (urls: string[]) => void;
}

/** A file is stored as soon as it is chosen, and shows in the shop once the form is saved. */
export function ImagesControl({ label, urls, max, on, as, onChange }: ImagesControlProps): ReactNode {
  const texts = useTexts();
  const upload = useMutation({
    mutationFn: (file: File) =>
      sendFile<{ url: string }>(`/api/admin/settings/images?as=${as}`, file, MAX_IMAGE_MB),
    onSuccess: ({ url }) => onChange(max === 1 ? [url] : [...new Set([...urls, url])]),
  });
  const action = upload.isPending
    ? texts.uploading
    : max === 1 && urls.length > 0
      ? texts.replace
      : texts.upload;

  return (
    <>
      <ul className={styles.images}>
        {urls.map((url, at) => (
          <li key={url}>
            <img src={url} alt={max > 1 ? `${label} ${at + 1}` : label} data-on={on} />
            <Button
              look="small"
              aria-label={`${texts.remove}: ${label} ${at + 1}`}
              onClick={() => onChange(urls.toSpliced(at, 1))}
            >
              {texts.remove}
            </Button>
          </li>
        ))}
        {(max === 1 || urls.length < max) && (
          <li>
            <label className={styles.upload}>
              <Icon name="plus" />
              {action}
              <input
                type="file"
                accept="image/png,image/jpeg,image/webp,image/avif,image/gif"
                aria-label={`${action}: ${label}`}
                disabled={upload.isPending}
                onChange={({ target }) => {
                  if (target.files?.[0]) upload.mutate(target.files[0]);
                  target.value = '';
                }}
              />
            </label>
          </li>
        )}
      </ul>
      <Failure error={upload.error} />
    </>
  );
}
