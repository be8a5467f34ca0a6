import type { AdminProduct, Category } from '@rigshop/contracts/catalog';
import { parseLei } from '@rigshop/money';
import { useLanguage } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Checkbox, Fields, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { WRITTEN } from '@rigshop/ui/specification-labels';
import { useId, type ReactNode } from 'react';
import {
  useFieldArray,
  useFormContext,
  type FieldError,
  type FieldPath,
  type UseFormRegisterReturn,
} from 'react-hook-form';
import { isAmount, isFilled, isWholeBetween } from '../../forms/change-form';
import styles from '../catalogue.module.css';
import { CategoryOptions } from '../categories/use-categories';
import { IconButton } from '../icon-button';
import { useTexts } from '../use-texts';
import { specificationKey, type ProductValues } from './product-values';

const MAX_SPECIFICATIONS = 50;

/** Gives true, or what is wrong. */
type Check = (typed: string, values: ProductValues) => true | string;

/** Ties a field to the form, with its error beside it. */
function useField(): (
  name: FieldPath<ProductValues>,
  check?: Check,
) => UseFormRegisterReturn & { error?: string } {
  const { register, getFieldState, formState } = useFormContext<ProductValues>();
  return (name, check) => ({
    ...register(name, {
      validate: (typed, values) => typeof typed !== 'string' || (check?.(typed, values) ?? true),
    }),
    error: (getFieldState(name, formState).error as FieldError | undefined)?.message,
  });
}

export function TextFields(): ReactNode {
  const { fields, product, required } = useTexts();
  const field = useField();
  return (
    <Panel title={product.texts}>
      <Fields>
        <TextField
          label={fields.name}
          maxLength={200}
          {...field('name.ro', (typed, { name }) => isFilled(typed + name.en) || required)}
        />
        <TextField label={fields.nameEn} maxLength={200} {...field('name.en')} />
        <TextArea
          label={fields.shortDescription}
          rows={3}
          maxLength={300}
          {...field('shortDescription.ro')}
        />
        <TextArea
          label={fields.shortDescriptionEn}
          rows={3}
          maxLength={300}
          {...field('shortDescription.en')}
        />
        <TextArea label={fields.description} rows={8} maxLength={30_000} {...field('description.ro')} />
        <TextArea label={fields.descriptionEn} rows={8} maxLength={30_000} {...field('description.en')} />
      </Fields>
      <Hint>{product.textsHint}</Hint>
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
  const texts = useTexts();
  const { register } = useFormContext<ProductValues>();
  const field = useField();
  const wholeUpTo =
    (most: number): Check =>
    (typed) =>
      isWholeBetween(0, most)(typed) || texts.wholeUpTo(most);
  const count = wholeUpTo(1_000_000);
  const statuses = Object.entries(texts.status).filter(([status]) => product ?? status !== 'archived');
  return (
    <Panel title={texts.product.selling}>
      <Fields>
        <TextField
          label={texts.product.price}
          inputMode="decimal"
          {...field('price', (typed) => (isAmount(typed) && parseLei(typed) !== 0) || texts.invalidPrice)}
        />
        <SelectField label={texts.fields.status} {...field('status')}>
          {statuses.map(([status, label]) => (
            <option key={status} value={status}>
              {label}
            </option>
          ))}
        </SelectField>
        {!product && (
          <TextField
            label={texts.product.openingStock}
            inputMode="numeric"
            {...field('stock', (typed, values) => !isFilled(typed) || count(typed, values))}
          />
        )}
        <TextField label={texts.fields.sku} maxLength={60} {...field('sku')} />
        <SelectField label={texts.fields.category} {...field('category')}>
          <CategoryOptions categories={categories} current={product?.category} />
        </SelectField>
        <TextField
          label={texts.fields.warrantyMonths}
          inputMode="numeric"
          {...field('warrantyMonths', wholeUpTo(120))}
        />
        <TextField
          label={texts.fields.lowStockLevel}
          inputMode="numeric"
          {...field('lowStockLevel', count)}
        />
        <Checkbox label={texts.product.featured} {...register('featured')} />
      </Fields>
    </Panel>
  );
}

export function MakerFields(): ReactNode {
  const { fields, product, required } = useTexts();
  const field = useField();
  const isNamed: Check = (typed, { maker }) =>
    isFilled(typed) || !isFilled(Object.values(maker).join('')) || required;
  return (
    <Panel title={product.maker}>
      <Fields>
        <TextField label={fields.model} maxLength={100} {...field('model')} />
        <TextField label={fields.series} maxLength={60} {...field('series')} />
        <TextField label={fields.maker} maxLength={100} {...field('maker.name', isNamed)} />
        <TextField label={fields.makerContact} maxLength={200} {...field('maker.contact')} />
        <TextField label={fields.makerAddress} maxLength={200} {...field('maker.address')} />
        <TextField label={fields.makerRepresentative} maxLength={300} {...field('maker.euRepresentative')} />
      </Fields>
    </Panel>
  );
}

export function SpecificationFields(): ReactNode {
  const texts = useTexts();
  const language = useLanguage();
  const field = useField();
  const suggestions = useId();
  const {
    fields: rows,
    append,
    remove,
  } = useFieldArray<ProductValues, 'specifications'>({ name: 'specifications' });
  const isOwnName =
    (at: number): Check =>
    (typed, { specifications }) => {
      if (!isFilled(typed)) return !isFilled(specifications[at]?.value ?? '') || texts.required;
      const earlier = specifications.slice(0, at).map(({ name }) => specificationKey(name));
      return !earlier.includes(specificationKey(typed)) || texts.product.repeatedSpecification;
    };
  return (
    <Panel title={texts.fields.specifications}>
      {rows.map(({ id }, at) => (
        <div key={id} className={styles.specification}>
          <TextField
            label={`${texts.product.specificationName} ${at + 1}`}
            maxLength={40}
            list={suggestions}
            {...field(`specifications.${at}.name`, isOwnName(at))}
          />
          <TextField
            label={`${texts.product.specificationValue} ${at + 1}`}
            maxLength={200}
            {...field(`specifications.${at}.value`)}
          />
          <IconButton
            does="remove"
            label={`${texts.remove}: ${texts.product.specificationName} ${at + 1}`}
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
          {texts.product.addSpecification}
        </Button>
      </Actions>
    </Panel>
  );
}
