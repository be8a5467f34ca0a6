import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Checkbox, Fields, SelectField, TextField, type Labels } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { TYPED } from '@rigshop/ui/specification-labels';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import styles from '../catalogue.module.css';
import { PARTS, type Input } from './attribute-inputs';
import { isValid } from './attribute-values';
import type { ProductValues } from './product-values';

function AttributeField({ name, input }: { name: keyof typeof TYPED; input: Input }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, formState } = useFormContext<ProductValues>();
  const [ro, en, unit] = TYPED[name];
  const label = { ro, en }[useLanguage()] + (unit ? ` (${unit})` : '');
  const field = register(`attributes.${name}`, {
    validate: (typed) => isValid(input, typed) || t('invalidNumber'),
  });

  if (typeof input === 'object' && 'many' in input) {
    return (
      <fieldset className={styles.ticks}>
        <legend>{label}</legend>
        {input.many.map((choice) => (
          <Checkbox key={choice} label={choice} value={choice} {...field} />
        ))}
      </fieldset>
    );
  }
  if (typeof input === 'object' || input === 'flag') {
    const choices: Labels =
      input === 'flag' ? { true: t('yes'), false: t('no') } : input.one.map((choice) => [choice, choice]);
    return (
      <SelectField label={label} {...field} options={choices}>
        <option value="">—</option>
      </SelectField>
    );
  }
  return (
    <TextField
      label={label}
      inputMode={input === 'count' || input === 'size' ? 'decimal' : undefined}
      placeholder={input.endsWith('s') ? t('product.commas') : undefined}
      error={formState.errors.attributes?.[name]?.message}
      {...field}
    />
  );
}

export function AttributeFields(): ReactNode {
  const { t } = useTranslation('admin');
  const { register, control } = useFormContext<ProductValues>();
  const kind = useWatch({ control, name: 'kind' });
  const inputs = (kind ? PARTS[kind] : []) as [keyof typeof TYPED, Input][];
  return (
    <Panel title={t('product.fields.attributes')}>
      <Hint>{t('product.kindHint')}</Hint>
      <Fields>
        <SelectField
          wide
          label={t('product.kind')}
          {...register('kind')}
          options={{ '': t('product.noKind'), ...t('product.kinds', { returnObjects: true }) }}
        />
        {inputs.map(([name, input]) => (
          <AttributeField key={name} name={name} input={input} />
        ))}
      </Fields>
    </Panel>
  );
}
