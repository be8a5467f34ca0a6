import type { AdminProduct, Category } from '@rigshop/contracts/catalog';
import { ApiFailure, useLanguage, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode, useFailureText } from '@rigshop/ui/failure';
import { StackedForm } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { AFTER_SAVE, useUnsaved } from '@rigshop/ui/unsaved';
import type { ReactNode } from 'react';
import { FormProvider, useWatch, type FieldPath } from 'react-hook-form';
import { conflictsOf } from '../../forms/conflicts';
import { Conflict } from '../../forms/edit-form';
import { useEdit } from '../../forms/use-edit';
import forms from '../../forms/forms.module.css';
import styles from '../../lists/rows.module.css';
import { AttributeFields } from './attribute-fields';
import { PackingFields } from './packing-fields';
import { MakerFields, SellingFields, SpecificationFields, TextFields } from './product-fields';
import { toChange, toNewProduct, toValues, type ProductValues } from './product-values';
import { TaxFields } from './tax-fields';

interface ProductFormProps {
  product?: AdminProduct;
  categories: Category[];
}

function toCall(opened: AdminProduct | undefined, typed: ProductValues): Call<AdminProduct> {
  if (!opened) return api('POST /admin/products', { body: toNewProduct(typed) });
  return api('PATCH /admin/products/:id', { params: { id: opened.id }, body: toChange(opened, typed) });
}

/** `product` follows the server. The form keeps to the version that it opened, or last saved. */
export function ProductForm({ product, categories }: ProductFormProps): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const failureText = useFailureText();
  const navigate = useNavigate();
  const editing = useEdit({
    stored: product,
    toValues: (version) => toValues(version, language),
    toCall,
    done: product ? t('saved') : t('product.created'),
    onDone(saved) {
      if (product) editing.open(saved);
      else void navigate(`/admin/products/${saved.id}`, { replace: true, state: AFTER_SAVE });
    },
    onError(error) {
      const mark = (name: string, message: string): void =>
        form.setError(name as FieldPath<ProductValues>, { message }, { shouldFocus: true });
      if (hasCode(error, 'sku_taken')) mark('sku', failureText('sku_taken'));
      if (!(error instanceof ApiFailure) || error.code !== 'invalid_request') return;
      for (const path of Object.keys(error.fields).filter((field) => field.startsWith('attributes.')))
        mark(path.split('.', 2).join('.'), t('invalid'));
    },
  });
  const { form, opened } = editing;
  const unsaved = useUnsaved(editing);
  const typed = useWatch({ control: form.control }) as ProductValues;
  const isUnsaved = opened ? Object.keys(toChange(opened, typed).was).length > 0 : form.formState.isDirty;
  const isFaulty = Object.keys(form.formState.errors).length > 0;

  return (
    <FormProvider {...form}>
      <StackedForm
        {...unsaved}
        onSubmit={(event) => {
          event.preventDefault();
          void editing.mutate();
        }}
      >
        <TextFields />
        <SellingFields product={opened} categories={categories} />
        <TaxFields categories={categories} />
        <PackingFields categories={categories} />
        <SpecificationFields />
        <AttributeFields />
        <MakerFields />
        <div className={forms.saveBar} data-active={isUnsaved}>
          {conflictsOf(editing.error).length > 0 ? (
            <Conflict editing={editing} labels={t('product.fields', { returnObjects: true })} />
          ) : (
            <>
              {!isFaulty && <Failure error={editing.error} />}
              <div className={styles.buttons}>
                <Button type="submit" disabled={editing.isPending || (opened && !isUnsaved)}>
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
