import type { AdminProduct, ProductStatus } from '@rigshop/contracts/catalog';
import { withoutSeparators } from '@rigshop/contracts/gtin';
import { byField, initialOf, MOST, plainNames, type PlainName } from '@rigshop/contracts/plain-fields';
import type { Language, Localized } from '@rigshop/contracts/wire';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { fold } from '@rigshop/romania/text';
import type { BodyOf } from '@rigshop/shell-api/client';
import { WRITTEN } from '@rigshop/ui/specification-labels';
import { differences, type Edit } from '../../forms/differences';
import type { Kind } from './attribute-inputs';
import { toAttributes, toAttributeValues, type AttributeValues } from './attribute-values';
import { shownTexts, storedTexts } from './both-languages';
import { toMeasures, toMeasureValues } from './measure-values';

/** A product as its form holds it. */
export interface ProductValues extends Record<PlainName, string> {
  name: Localized;
  shortDescription: Localized;
  description: Localized;
  price: string;
  stock: string;
  status: ProductStatus;
  featured: boolean;
  sku: string;
  category: string;
  maker: NonNullable<AdminProduct['maker']>;
  specifications: { name: string; value: string }[];
  kind: Kind | '';
  attributes: AttributeValues;
}

/** The well-known specifications are stored under a key, so that the shop can name them in either language. */
export function specificationKey(label: string): string {
  const known = Object.entries(WRITTEN).find(([, [ro, en]]) => [ro, en].map(fold).includes(fold(label)));
  return known?.[0] ?? label.trim();
}

function specificationLabel(key: string, language: Language): string {
  return (Object.hasOwn(WRITTEN, key) && WRITTEN[key]?.[language === 'ro' ? 0 : 1]) || key;
}

/** In RON. Null for a blank, and for what is no stamp. */
export function storedStamp(typed: string): number | null {
  const bani = parseLei(typed);
  return bani !== null && toRon(bani) <= MOST.amount ? toRon(bani) : null;
}

export function toValues(product: AdminProduct | undefined, language: Language): ProductValues {
  return {
    name: shownTexts(product?.texts.name),
    shortDescription: shownTexts(product?.texts.shortDescription),
    description: shownTexts(product?.texts.description),
    price: product ? formatAmount(toBani(product.price)) : '',
    stock: '',
    ...byField(plainNames(), (field, name) => String(product?.[name] ?? initialOf(field) ?? '')),
    ...toMeasureValues(product),
    ...(!product && { keepInStock: 'true' }),
    greenStamp: typeof product?.greenStamp === 'number' ? formatAmount(toBani(product.greenStamp)) : '',
    status: product?.status ?? 'published',
    featured: product?.featured ?? false,
    sku: product?.sku ?? '',
    category: product?.category ?? '',
    maker: product?.maker ?? { name: '', address: '', contact: '', euRepresentative: '' },
    specifications: Object.entries(product?.specifications ?? {}).map(([key, value]) => ({
      name: specificationLabel(key, language),
      value,
    })),
    kind: product?.attributes?.kind ?? '',
    attributes: toAttributeValues(product?.attributes ?? null),
  };
}

type Fields = BodyOf<'PATCH /admin/products/:id'>;

function toFields(values: ProductValues): Fields {
  const plain = byField(plainNames(), (field, name) => {
    if (field.kind === 'choice') return values[name] ? values[name] === 'true' : null;
    return 'initial' in field ? Number(values[name]) : values[name].trim() || null;
  });
  const specifications = values.specifications.filter(({ name }) => name.trim() !== '');
  return {
    name: storedTexts(values.name),
    shortDescription: storedTexts(values.shortDescription),
    description: storedTexts(values.description),
    price: toRon(parseLei(values.price) ?? 0),
    ...(plain as Pick<Fields, PlainName>),
    ...toMeasures(values),
    gtin: withoutSeparators(values.gtin) || null,
    greenStamp: storedStamp(values.greenStamp),
    status: values.status,
    featured: values.featured,
    sku: values.sku.trim() || null,
    category: values.category || null,
    maker: values.maker.name.trim() ? values.maker : null,
    specifications: Object.fromEntries(
      specifications.map(({ name, value }) => [specificationKey(name), value]),
    ),
    attributes: toAttributes(values.kind, values.attributes),
  };
}

export function toNewProduct(values: ProductValues): BodyOf<'POST /admin/products'> {
  const { status, ...fields } = toFields(values);
  return {
    ...fields,
    published: status === 'published',
    stock: values.stock.trim() ? Number(values.stock) : null,
  } as BodyOf<'POST /admin/products'>;
}

/** `product` is as it was when the form opened. Stock is never part of this. */
export function toChange(product: AdminProduct, values: ProductValues): Edit<Fields> {
  return differences(toFields(toValues(product, 'ro')), toFields(values), {
    read: { ...product, ...product.texts },
    byPart: ['name', 'shortDescription', 'description'],
  });
}
