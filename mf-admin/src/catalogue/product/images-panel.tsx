import type { AdminProduct } from '@rigshop/contracts/catalog';
import type { Localized } from '@rigshop/contracts/wire';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { ProductImage } from '@rigshop/ui/product-image';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { EditForm } from '../../forms/edit-form';
import forms from '../../forms/forms.module.css';
import { IconButton } from '../../forms/icon-button';
import { Uploads } from '../../forms/uploads';
import { useEdit } from '../../forms/use-edit';
import styles from '../../lists/rows.module.css';
import { shownTexts } from './both-languages';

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
    done: t('saved'),
    onDone,
    stored: image.alt,
    toValues: shownTexts,
    toCall: (opened, typed) =>
      api('PATCH /admin/products/:id', {
        params: { id },
        body: { images: withAlt(typed), was: { images: withAlt(opened) } },
      }),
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

export function ImagesPanel({ product }: { product: AdminProduct }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { id, images } = product;
  const change = useChange(
    (changed: Image[]) =>
      api('PATCH /admin/products/:id', { params: { id }, body: { images: changed, was: { images } } }),
    t('saved'),
  );
  const save = change.mutate;

  return (
    <Panel title={t('product.fields.images')}>
      {images.length > 0 && (
        <ol className={forms.images}>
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
      <Uploads
        call={api('POST /admin/products/:id/images', { params: { id } })}
        label={t('images.drop')}
        hint={t('images.dropHint')}
        accept="image/jpeg,image/png,image/webp,image/avif,image/gif"
      />
    </Panel>
  );
}
