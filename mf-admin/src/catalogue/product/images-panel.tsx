import type { AdminProduct } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { EditForm } from '../../forms/edit-form';
import { sendFile } from '../../forms/send-file';
import { useEdit } from '../../forms/use-edit';
import styles from '../catalogue.module.css';
import { DropZone } from '../drop-zone';
import { IconButton } from '../icon-button';
import { shownTexts } from './both-languages';
import { useProductCall, useProductChange } from './use-product-change';

const MAX_MEGABYTES = 20;

type Image = AdminProduct['images'][number];

function AltForm({
  product: { id, images },
  image,
  onDone,
}: {
  product: AdminProduct;
  image: Image;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const withAlt = (alt: Localized): Image[] =>
    images.map((each) => (each.url === image.url ? { ...each, alt } : each));
  const editing = useEdit({
    ...useProductCall(id, onDone),
    stored: image.alt,
    toValues: shownTexts,
    toEdit: (opened, typed) => ({ change: { images: withAlt(typed) }, was: { images: withAlt(opened) } }),
  });
  const { register } = editing.form;
  return (
    <EditForm editing={editing} labels={t('product.fields', { returnObjects: true })}>
      <TextField label={t('images.alt')} maxLength={200} {...register('ro')} />
      <TextField label={t('inEnglish', { label: t('images.alt') })} maxLength={200} {...register('en')} />
      <Hint>{t('images.altHint')}</Hint>
    </EditForm>
  );
}

/** One file at a time, so that they keep the order in which they were given. A bad one does not stop the rest. */
function Uploads({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const [current, setCurrent] = useState<string>();
  const [failures, setFailures] = useState<{ name: string; error: unknown }[]>([]);
  const upload = useMutation({
    scope: { id: `images-${id}` },
    async mutationFn(files: File[]) {
      setFailures([]);
      for (const file of files) {
        setCurrent(file.name);
        await sendFile(`/api/admin/products/${id}/images`, file, MAX_MEGABYTES).catch((error: unknown) =>
          setFailures((earlier) => [...earlier, { name: file.name, error }]),
        );
        await queries.invalidateQueries({ queryKey: ['list', 'product'] });
      }
      setCurrent(undefined);
    },
  });
  return (
    <>
      <DropZone
        multiple
        label={current ? t('images.uploading', { name: current }) : t('images.drop')}
        hint={t('images.dropHint')}
        accept="image/jpeg,image/png,image/webp,image/avif,image/gif"
        onFiles={upload.mutate}
      />
      {failures.map(({ name, error }, at) => (
        <div key={at}>
          <Hint>{name}</Hint>
          <Failure error={error} />
        </div>
      ))}
    </>
  );
}

export function ImagesPanel({ product }: { product: AdminProduct }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { id, images } = product;
  const change = useProductChange(id);
  const save = (changed: Image[]): void => change.mutate({ images: changed, was: { images } });

  return (
    <Panel title={t('product.fields.images')}>
      {images.length > 0 && (
        <ol className={styles.images}>
          {images.map((image, at) => {
            const named = (action: string): string =>
              `${action}: ${t('images.numbered', { number: at + 1 })}`;
            const others = images.toSpliced(at, 1);
            return (
              <li key={image.url}>
                <ProductImage
                  src={image.url}
                  alt={image.alt[language] || t('images.numbered', { number: at + 1 })}
                />
                <div className={styles.buttons}>
                  <IconButton
                    does="left"
                    label={named(t('images.earlier'))}
                    unavailable={change.isPending || at === 0}
                    onClick={() => save(others.toSpliced(at - 1, 0, image))}
                  />
                  <IconButton
                    does="right"
                    label={named(t('images.later'))}
                    unavailable={change.isPending || at === others.length}
                    onClick={() => save(others.toSpliced(at + 1, 0, image))}
                  />
                  <IconButton
                    does="remove"
                    label={named(t('remove'))}
                    unavailable={change.isPending}
                    onClick={() => save(others)}
                  />
                  <DialogButton look="small" label={t('images.describe')} name={named(t('images.describe'))}>
                    {(close) => <AltForm product={product} image={image} onDone={close} />}
                  </DialogButton>
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <Failure error={change.error} />
      <Uploads id={id} />
    </Panel>
  );
}
