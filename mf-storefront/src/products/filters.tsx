import type { Facets } from '@rigshop/contracts/catalog';
import { FIELD_FILTERS, type FilterName } from '@rigshop/contracts/plain-fields';
import { useLanguage } from '@rigshop/shell-api';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { TextField } from '@rigshop/ui/fields';
import { useAddressField } from '@rigshop/ui/use-address-field';
import { useId, useState, type ReactNode } from 'react';
import { CHOICES, FILTERS, PRICES, readPrice } from './filter-address';
import styles from './filters.module.css';
import { useFilterText } from './filter-texts';

interface OptionProps {
  name: string;
  value: string;
  label: string;
  count: number;
  address: URLSearchParams;
  nested?: boolean;
}

function Option({ name, value, label, count, address, nested }: OptionProps): ReactNode {
  return (
    <label className={styles.option} data-nested={nested}>
      <input
        type="checkbox"
        name={name}
        value={value}
        checked={address.has(name, value)}
        onChange={({ target }) => target.form?.requestSubmit()}
      />
      {label} <span>{count}</span>
    </label>
  );
}

const isField = (name: string): name is FilterName => name in FIELD_FILTERS;

function Choices({
  name,
  facets,
  address,
}: {
  name: (typeof CHOICES)[number];
  facets: Facets;
  address: URLSearchParams;
}): ReactNode {
  const t = useFilterText();
  const language = useLanguage();
  const options: (Facets['cpu'][number] & Partial<Facets['category'][number]>)[] = facets[name];
  if (options.length === 0) return null;
  return (
    <fieldset>
      <legend>{isField(name) ? FIELD_FILTERS[name][language] : t(`filters.${name}`)}</legend>
      {options.map(({ value, count, name: label = name === 'memory' ? `${value} GB` : value, parent }) => (
        <Option key={value} {...{ name, value, label, count, address }} nested={Boolean(parent)} />
      ))}
    </fieldset>
  );
}

function isUnreadable(typed: string | null): boolean {
  return !!typed && readPrice(typed) === null;
}

function PriceField({ name, hint }: { name: (typeof PRICES)[number]; hint: number | null }): ReactNode {
  const t = useFilterText();
  const field = useAddressField(name);
  const error = isUnreadable(field.defaultValue) ? t('filters.badPrice') : undefined;
  return (
    <TextField
      {...field}
      label={t(`filters.${name}`)}
      inputMode="decimal"
      maxLength={16}
      placeholder={String(hint ?? '')}
      error={error}
    />
  );
}

function PriceRange({ range }: { range: Facets['price'] }): ReactNode {
  const t = useFilterText();
  return (
    <fieldset className={styles.prices}>
      <legend>{t('filters.price')}</legend>
      <PriceField name="minPrice" hint={range && Math.floor(range.min)} />
      <PriceField name="maxPrice" hint={range && Math.ceil(range.max)} />
      <Button type="submit" look="secondary">
        {t('filters.apply')}
      </Button>
    </fieldset>
  );
}

/** Part of the list's form. On a phone it folds away behind a button. */
export function Filters({ facets, address }: { facets: Facets; address: URLSearchParams }): ReactNode {
  const t = useFilterText();
  const [open, setOpen] = useState(PRICES.some((name) => isUnreadable(address.get(name))));
  const id = useId();
  const active = [...address].filter(([name, value]) => value && FILTERS.includes(name)).length;
  return (
    <div className={styles.filters}>
      <Button
        look="secondary"
        icon="filter"
        aria-expanded={open}
        aria-controls={id}
        onClick={() => setOpen(!open)}
      >
        {active > 0 ? `${t('filters.title')} (${active})` : t('filters.title')}
      </Button>
      <div id={id} className={styles.groups} data-open={open}>
        <Option
          name="inStock"
          value="true"
          label={t('filters.inStock')}
          count={facets.inStock}
          address={address}
        />
        <PriceRange range={facets.price} />
        {CHOICES.map((name) => (
          <Choices key={name} name={name} facets={facets} address={address} />
        ))}
        {active > 0 && (
          <ButtonLink look="secondary" to="/products">
            {t('filters.clear')}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}
