import type { StockValueRow } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { categoryChoices, useCategories } from '../catalogue/categories/use-categories';
import { DownloadButton } from '../lists/download-button';
import { Amount, FigureTable, Tiles } from '../lists/figures';
import { AddressDay, AddressFilter, ListPage } from '../lists/list-page';
import { useMay } from '../session/use-session';
import styles from './stock-value.module.css';
import { useStockValueText } from './texts';

const FILTERS = ['day', 'by', 'category', 'sort', 'only'];

const units = (count: number): string => count.toLocaleString('ro-RO');

function Totals({ day, category }: Record<'day' | 'category', string | null>): ReactNode {
  const t = useStockValueText();
  const language = useLanguage();
  // The list below says why a read failed.
  const { data } = useRead(api('GET /admin/stock-value-totals', { query: { day, category } }), {
    placeholderData: keepPreviousData,
    refetchInterval: 10_000,
  });
  if (!data) return null;
  const when = day ? t('at', { day: formatDate(data.day, language) }) : t('now');
  return (
    <Tiles
      tiles={[
        [t('value'), <Amount key="value" of={data.value} />, when],
        [t('units'), units(data.units), t('products', { count: data.products })],
        [t('unknownUnits'), units(data.unknownUnits), data.unknownUnits > 0 ? t('leftOut') : ''],
      ]}
    />
  );
}

function CategoryFilter(): ReactNode {
  const t = useStockValueText();
  const options = categoryChoices(useCategories().data ?? [], useLanguage());
  return <AddressFilter name="category" label={t('category')} any={t('anyCategory')} options={options} />;
}

function Row({ row, isProduct }: { row: StockValueRow; isProduct: boolean }): ReactNode {
  const t = useStockValueText();
  const { key, name, sku, value, unknownUnits } = row;
  const opens = useMay()('GET /admin/products/:id') && isProduct;
  return (
    <tr>
      <th scope="row">
        {opens ? (
          <Link to={`/admin/products/${key}`}>{name}</Link>
        ) : (
          <strong>{name || t('noCategory')}</strong>
        )}
        {sku && <Hint>{sku}</Hint>}
      </th>
      <td data-label={t('units')}>{units(row.units)}</td>
      <td data-label={t(isProduct ? 'unitCost' : 'unknownUnits')}>
        {isProduct ? <Amount of={value === null ? null : value / row.units} /> : units(unknownUnits)}
      </td>
      <td>
        <Amount of={value} />
      </td>
    </tr>
  );
}

export default function StockValuePage(): ReactNode {
  const t = useStockValueText();
  const { t: admin } = useTranslation('admin');
  const [address] = useSearchParams();
  const mayListCategories = useMay()('GET /admin/categories');
  const isProduct = address.get('by') !== 'category';
  const { value: byValue, ...sorts } = t('sort');
  const filters = new URLSearchParams([...address].filter(([name]) => FILTERS.includes(name))).toString();
  return (
    <FigureTable>
      <ListPage
        title={admin('frame.stockValue')}
        toCall={(query) => api('GET /admin/stock-values', { query })}
        filters={FILTERS}
        meanings={{ invalid_request: t('future') }}
        intro={<Totals day={address.get('day')} category={address.get('category')} />}
        controls={
          <div className={styles.controls}>
            <AddressDay name="day" label={t('day')} />
            <AddressFilter
              name="by"
              label={t('groupBy')}
              any={t('byProduct')}
              options={{ category: t('byCategory') }}
            />
            {mayListCategories && <CategoryFilter />}
            <AddressFilter name="sort" label={t('sortBy')} any={byValue} options={sorts} />
            <AddressFilter name="only" label={t('show')} any={t('all')} options={{ unknown: t('unknown') }} />
          </div>
        }
        above={({ total }) =>
          total > 0 && (
            <div>
              <DownloadButton call={api('GET /admin/stock-value-exports', { query: filters })} />
            </div>
          )
        }
        columns={[
          t(isProduct ? 'product' : 'category'),
          t('units'),
          t(isProduct ? 'unitCost' : 'unknownUnits'),
          t('value'),
        ]}
        row={(row) => <Row key={row.key} row={row} isProduct={isProduct} />}
        empty={<Empty icon="box" title={t('none')} text={t('noneText')} />}
      />
    </FigureTable>
  );
}
