import type { AdminProduct, Category } from '@rigshop/contracts/catalog';
import { ApiFailure, showToast, useLanguage, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode, useFailureText } from '@rigshop/ui/failure';
import { StackedForm } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { AFTER_SAVE, useUnsaved } from '@rigshop/ui/unsaved';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch, type FieldPath } from 'react-hook-form';
import { conflictsOf } from '../../forms/conflicts';
import { Conflict } from '../../forms/edit-form';
import forms from '../../forms/forms.module.css';
import styles from '../../lists/rows.module.css';
import { AttributeFields } from './attribute-fields';
import { MakerFields, SellingFields, SpecificationFields, TextFields } from './product-fields';
import { toChange, toNewProduct, toValues, type ProductValues } from './product-values';

/** `product` follows the server. The form keeps to the version that it opened, or last saved. */
export function ProductForm({
  product,
  categories,
}: {
  product?: AdminProduct;
  categories: Category[];
}): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const failureText = useFailureText();
  const navigate = useNavigate();

  const [opened, setOpened] = useState(product);
  const form = useForm<ProductValues>({ defaultValues: toValues(product, language) });
  const typed = useWatch({ control: form.control }) as ProductValues;
  const isUnsaved = opened ? Object.keys(toChange(opened, typed).change).length > 0 : form.formState.isDirty;

  function open(version: AdminProduct | undefined): void {
    setOpened(version);
    form.reset(toValues(version, language));
  }

  const save = useMutation({
    mutationFn({ values, overwrite }: { values: ProductValues; overwrite: boolean }): Promise<AdminProduct> {
      if (!opened) return write(api('POST /admin/products', { body: toNewProduct(values) }));
      const { change, was } = toChange(opened, values);
      const body = { ...change, ...(!overwrite && { was }) };
      return write(api('PATCH /admin/products/:id', { params: { id: opened.id }, body }));
    },

    onSuccess(saved) {
      showToast(opened ? t('saved') : t('product.created'));
      if (opened) open(saved);
      else void navigate(`/admin/products/${saved.id}`, { replace: true, state: AFTER_SAVE });
    },
    onError(error) {
      if (hasCode(error, 'sku_taken'))
        form.setError('sku', { message: failureText('sku_taken') }, { shouldFocus: true });
      if (!(error instanceof ApiFailure) || error.code !== 'invalid_request') return;
      for (const path of Object.keys(error.fields).filter((field) => field.startsWith('attributes.')))
        form.setError(
          path.split('.', 2).join('.') as FieldPath<ProductValues>,
          { message: t('invalid') },
          { shouldFocus: true },
        );
    },
  });
  const submit = (overwrite: boolean): Promise<void> =>
    form.handleSubmit((values) => save.mutate({ values, overwrite }))();
  const unsaved = useUnsaved(save);
  const editing = {
    change: save,
    saveOverTheirs: () => submit(true),
    takeTheirs() {
      open(product);
      save.reset();
    },
  };
  const isFaulty = Object.keys(form.formState.errors).length > 0;

  return (
    <FormProvider {...form}>
      <StackedForm
        {...unsaved}
        onSubmit={(event) => {
          event.preventDefault();
          void submit(false);
        }}
      >
        <TextFields />
        <SellingFields product={opened} categories={categories} />
        <SpecificationFields />
        <AttributeFields />
        <MakerFields />
        <div className={forms.saveBar} data-active={isUnsaved}>
          {conflictsOf(save.error).length > 0 ? (
            <Conflict editing={editing} labels={t('product.fields', { returnObjects: true })} />
          ) : (
            <>
              {!isFaulty && <Failure error={save.error} />}
              <div className={styles.buttons}>
                <Button type="submit" disabled={save.isPending || (opened && !isUnsaved)}>
                  {opened ? t('save') : t('product.create')}
                </Button>
                {(isFaulty || (opened && isUnsaved)) && (
                  <Hint>{isFaulty ? t('product.faulty') : t('product.unsaved')}</Hint>
                )}
              </div>
            </>
          )}
        </div>
      </StackedForm>
    </FormProvider>
  );
}
