import type { ProductsFromOffers, ProductsMade } from '@rigshop/contracts/catalog';
import { Link, useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, SelectField, TextField } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { categoryChoices, useCategories } from '../../catalogue/categories/use-categories';
import { ChangeForm } from '../../forms/change-form';
import { useChangeForm } from '../../forms/use-change-form';
import { isFilled } from '../../forms/use-fields';
import { readPercent } from '../../pricing/rule-values';
import { useOfferText } from './texts';

function isMarkup(typed: string): boolean {
  const percent = readPercent(typed) ?? -1;
  return !isFilled(typed) || (percent >= 0 && percent <= 1000);
}

interface MakeProductsProps {
  supplierId: number;
  chosen: Pick<ProductsFromOffers, 'offerIds' | 'search'>;
  onDone: (made: ProductsMade) => void;
}

export function MakeProductsForm({ supplierId: id, chosen, onDone }: MakeProductsProps): ReactNode {
  const t = useOfferText();
  const categories = categoryChoices(useCategories().data ?? [], useLanguage());
  const change = useChangeForm(
    { category: '', markup: '', published: false },
    ({ category, markup, published }) =>
      api('POST /admin/suppliers/:id/products', {
        params: { id },
        body: {
          ...chosen,
          published,
          category: category || undefined,
          markupPercent: readPercent(markup) ?? undefined,
        },
      }),
    undefined,
    onDone,
  );
  const { register } = change.form;
  return (
    <ChangeForm change={change} submit={t('make')}>
      <Prose>{t('makeText')}</Prose>
      <SelectField label={t('category')} options={categories} {...register('category')}>
        <option value="">{t('ownCategory')}</option>
      </SelectField>
      <TextField
        label={t('markup')}
        inputMode="decimal"
        maxLength={10}
        {...change.field('markup', isMarkup, t('invalidMarkup'))}
      />
      <Checkbox label={t('publish')} {...register('published')} />
    </ChangeForm>
  );
}

/** The button that made them is gone, and may have been far down the page. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'center' });
}

export function MadeNotice({ made: { productIds, known, nameless } }: { made: ProductsMade }): ReactNode {
  const t = useOfferText();
  const { length: count, 0: first } = productIds;
  return (
    <output ref={reveal}>
      <Notice tone={known + nameless > 0 ? 'warning' : 'success'}>
        {t('made', { count })} {known > 0 && t('known', { known })}{' '}
        {nameless > 0 && t('nameless', { nameless })}{' '}
        {count > 0 && (
          <Link to={count === 1 ? `/admin/products/${first}` : '/admin/products'}>{t('seeProducts')}</Link>
        )}
      </Notice>
    </output>
  );
}
