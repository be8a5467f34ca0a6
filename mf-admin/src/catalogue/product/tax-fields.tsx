import type { Category } from '@rigshop/contracts/catalog';
import { recogniseGoods } from '@rigshop/contracts/listed-goods';
import { MOST } from '@rigshop/contracts/plain-fields';
import { parseLei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isFilled, useFields } from '../../forms/use-fields';
import { storedTexts } from './both-languages';
import { storedStamp, type ProductValues } from './product-values';

export function TaxFields({ categories }: { categories: Category[] }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<ProductValues>();
  const { field } = useFields(form);
  const [name, kind, category, price] = useWatch({
    control: form.control,
    name: ['name', 'kind', 'category', 'price'],
  });
  const clues = { name: storedTexts(name), kind: kind || null, category: category || null };
  const recognised = recogniseGoods({ ...clues, price: parseLei(price) ?? 0 }, categories);
  return (
    <Panel title={t('product.taxes')}>
      <Fields>
        <TextField
          label={t('product.fields.greenStamp')}
          inputMode="decimal"
          maxLength={20}
          {...field(
            'greenStamp',
            (typed) => !isFilled(typed) || storedStamp(typed) !== null,
            t('product.invalidStamp', { most: MOST.amount }),
          )}
        />
        <SelectField
          label={t('product.fields.reverseCharge')}
          {...field('reverseCharge')}
          options={[
            ['', t(recognised ? 'product.listed.recognised' : 'product.listed.unrecognised')],
            ['true', t('product.listed.yes')],
            ['false', t('product.listed.no')],
          ]}
        />
      </Fields>
      <Hint>{t('product.taxesHint')}</Hint>
    </Panel>
  );
}
