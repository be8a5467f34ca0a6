import type { Category } from '@rigshop/contracts/catalog';
import { gtinFault, withoutSeparators } from '@rigshop/contracts/gtin';
import { defaultMeasures } from '@rigshop/contracts/measures';
import { useTranslation } from '@rigshop/shell-api';
import { Fields, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isFilled, useFields } from '../../forms/use-fields';
import { storedTexts } from './both-languages';
import { MeasureFields } from './measure-fields';
import type { ProductValues } from './product-values';

export function PackingFields({ categories }: { categories: Category[] }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<ProductValues>();
  const { field } = useFields(form);
  const [name, kind, category] = useWatch({ control: form.control, name: ['name', 'kind', 'category'] });
  const clues = { name: storedTexts(name), kind: kind || null, category: category || null };
  function checkGtin(typed: string): true | string {
    const fault = isFilled(typed) && gtinFault(withoutSeparators(typed));
    return fault ? t(`product.invalidGtin.${fault}`) : true;
  }
  return (
    <Panel title={t('product.packing')}>
      <Fields>
        <TextField
          label={t('product.fields.gtin')}
          inputMode="numeric"
          maxLength={40}
          // A scanner ends the code with Enter, which would save a form that is half filled in.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          {...field('gtin', checkGtin)}
        />
      </Fields>
      <Hint>{t('product.packingHint')}</Hint>
      <MeasureFields field={field} defaults={defaultMeasures(clues, categories)} />
    </Panel>
  );
}
