import type { AdminProduct, Category } from '@rigshop/contracts/catalog';
import {
  MOST,
  PLAIN_FIELDS,
  plainNames,
  type PlainField,
  type PlainName,
} from '@rigshop/contracts/plain-fields';
import { parseLei } from '@rigshop/money';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Checkbox, Fields, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { WRITTEN } from '@rigshop/ui/specification-labels';
import { Fragment, useId, type ReactNode } from 'react';
import { useController, useFieldArray, useFormContext } from 'react-hook-form';
import { IconButton } from '../../forms/icon-button';
import { isAmount, isFilled, isWholeBetween, useFields } from '../../forms/use-fields';
import { useCategoryOptions } from '../categories/use-categories';
import styles from '../../forms/forms.module.css';
import { specificationKey, type ProductValues } from './product-values';

const MAX_SPECIFICATIONS = 50;
const LONGER_TEXTS = [
  { name: 'shortDescription', rows: 3, maxLength: 300 },
  { name: 'description', rows: 8, maxLength: 30_000 },
] as const;

type Check = (typed: string, values: ProductValues) => boolean | string;

/** A choice that was never made shows as unticked, and stays unmade until the box is touched. */
function ChoiceBox({ name }: { name: PlainName }): ReactNode {
  const { t } = useTranslation('admin');
  const { field } = useController<ProductValues, PlainName>({ name });
  return (
    <Checkbox
      label={t(`product.fields.${name}`)}
      name={name}
      checked={field.value === 'true'}
      onChange={({ target }) => field.onChange(String(target.checked))}
    />
  );
}

function PlainFields({ panel }: Pick<PlainField, 'panel'>): ReactNode {
  const { t } = useTranslation('admin');
  const { field, whole } = useFields(useFormContext<ProductValues>());
  return plainNames((each) => each.panel === panel).map((name) => {
    const plain = PLAIN_FIELDS[name];
    if (plain.kind === 'choice') return <ChoiceBox key={name} name={name} />;
    const input =
      'initial' in plain
        ? whole(name, 0, MOST[plain.kind])
        : { ...field(name), ...(plain.kind === 'text' && { maxLength: plain.maxLength }) };
    return <TextField key={name} label={t(`product.fields.${name}`)} {...input} />;
  });
}

export function TextFields(): ReactNode {
  const { t } = useTranslation('admin');
  const { field } = useFields(useFormContext<ProductValues>());
  return (
    <Panel title={t('product.texts')}>
      <Fields>
        <TextField
          label={t('product.fields.name')}
          maxLength={200}
          {...field('name.ro', (typed, { name }) => isFilled(typed + name.en))}
        />
        <TextField label={t('product.fields.nameEn')} maxLength={200} {...field('name.en')} />
        {LONGER_TEXTS.map(({ name, ...size }) => (
          <Fragment key={name}>
            <TextArea label={t(`product.fields.${name}`)} {...size} {...field(`${name}.ro`)} />
            <TextArea label={t(`product.fields.${name}En`)} {...size} {...field(`${name}.en`)} />
          </Fragment>
        ))}
      </Fields>
      <Hint>{t('product.textsHint')}</Hint>
    </Panel>
  );
}

export function SellingFields({
  product,
  categories,
}: {
  product?: AdminProduct;
  categories: Category[];
}): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<ProductValues>();
  const { field } = useFields(form);
  const categoryOptions = useCategoryOptions(categories, product?.category);
  const isStock: Check = (typed) => !isFilled(typed) || isWholeBetween(0, MOST.count)(typed);
  const statuses = Object.entries(t('product.status', { returnObjects: true })).filter(
    ([status]) => product ?? status !== 'archived',
  );
  return (
    <Panel title={t('product.selling')}>
      <Fields>
        <TextField
          label={t('product.price')}
          inputMode="decimal"
          {...field(
            'price',
            (typed) => (isAmount(typed) && parseLei(typed) !== 0) || t('product.invalidPrice'),
          )}
        />
        <SelectField label={t('product.fields.status')} {...field('status')} options={statuses} />
        {!product && (
          <TextField
            label={t('product.openingStock')}
            inputMode="numeric"
            {...field('stock', isStock, t('wholeBetween', { min: 0, max: MOST.count }))}
          />
        )}
        <TextField label={t('product.fields.sku')} maxLength={60} {...field('sku')} />
        <SelectField label={t('product.fields.category')} {...field('category')} options={categoryOptions} />
        <PlainFields panel="selling" />
        <Checkbox label={t('product.featured')} {...form.register('featured')} />
      </Fields>
    </Panel>
  );
}

export function MakerFields(): ReactNode {
  const { t } = useTranslation('admin');
  const { field } = useFields(useFormContext<ProductValues>());
  const isNamed: Check = (typed, { maker }) => isFilled(typed) || !isFilled(Object.values(maker).join(''));
  return (
    <Panel title={t('product.maker')}>
      <Fields>
        <PlainFields panel="maker" />
        <TextField label={t('product.fields.maker')} maxLength={100} {...field('maker.name', isNamed)} />
        <TextField label={t('product.fields.makerContact')} maxLength={200} {...field('maker.contact')} />
        <TextField label={t('product.fields.makerAddress')} maxLength={200} {...field('maker.address')} />
        <TextField
          label={t('product.fields.makerRepresentative')}
          maxLength={300}
          {...field('maker.euRepresentative')}
        />
      </Fields>
    </Panel>
  );
}

export function SpecificationFields(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { field } = useFields(useFormContext<ProductValues>());
  const suggestions = useId();
  const {
    fields: rows,
    append,
    remove,
  } = useFieldArray<ProductValues, 'specifications'>({ name: 'specifications' });
  const isOwnName =
    (at: number): Check =>
    (typed, { specifications }) => {
      if (!isFilled(typed)) return !isFilled(specifications[at]?.value ?? '');
      const earlier = specifications.slice(0, at).map(({ name }) => specificationKey(name));
      return !earlier.includes(specificationKey(typed)) || t('product.repeatedSpecification');
    };
  return (
    <Panel title={t('product.fields.specifications')}>
      {rows.map(({ id }, at) => (
        <div key={id} className={styles.line} data-of="texts">
          <TextField
            label={`${t('product.specificationName')} ${at + 1}`}
            maxLength={40}
            list={suggestions}
            {...field(`specifications.${at}.name`, isOwnName(at))}
          />
          <TextField
            label={`${t('product.specificationValue')} ${at + 1}`}
            maxLength={200}
            {...field(`specifications.${at}.value`)}
          />
          <IconButton
            does="remove"
            label={`${t('remove')}: ${t('product.specificationName')} ${at + 1}`}
            onClick={() => remove(at)}
          />
        </div>
      ))}
      <datalist id={suggestions}>
        {Object.values(WRITTEN).map(([ro, en]) => (
          <option key={en}>{{ ro, en }[language]}</option>
        ))}
      </datalist>
      <Actions>
        <Button
          look="small"
          disabled={rows.length >= MAX_SPECIFICATIONS}
          onClick={() => append({ name: '', value: '' })}
        >
          {t('product.addSpecification')}
        </Button>
      </Actions>
    </Panel>
  );
}
