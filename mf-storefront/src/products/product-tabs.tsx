import type { Product, ProductDetail } from '@rigshop/contracts/catalog';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { Facts, Prose } from '@rigshop/ui/layout';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Split, Tiles } from '../page/blocks';
import styles from './product-tabs.module.css';
import { useSpecificationRows } from './specifications';

/** A PC with no other maker is the shop's own make. */
function Maker({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const { company, shop } = useSettings();
  const own = [company.name || shop.name, company.address, company.city, company.county, shop.email];
  const { maker } = product;
  const parts = maker
    ? [maker.name, maker.address, maker.contact]
    : product.attributes?.kind === 'pc'
      ? own
      : [];
  return (
    <Facts
      rows={[
        [t('product.maker'), parts.filter(Boolean).join(', ')],
        [t('product.euRepresentative'), maker?.euRepresentative],
        ['Model', product.model],
        ['SKU', product.sku],
      ]}
    />
  );
}

/** With scripts off there are no tabs, and the stylesheet shows every panel under its heading. */
function Tabs({ label, tabs }: { label: string; tabs: [title: string, content: ReactNode][] }): ReactNode {
  const id = useId();
  const [selected, select] = useState(0);

  function onKeyDown(event: KeyboardEvent): void {
    const target = { ArrowRight: selected + 1, ArrowLeft: selected - 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const next = (target + tabs.length) % tabs.length;
    select(next);
    document.getElementById(`${id}-tab-${next}`)?.focus();
  }

  return (
    <div className={styles.tabs}>
      <div role="tablist" aria-label={label}>
        {tabs.map(([title], index) => (
          <button
            key={index}
            type="button"
            role="tab"
            id={`${id}-tab-${index}`}
            aria-controls={`${id}-${index}`}
            aria-selected={index === selected}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => select(index)}
            onKeyDown={onKeyDown}
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(([title, content], index) => (
        <div
          key={index}
          role="tabpanel"
          id={`${id}-${index}`}
          aria-labelledby={`${id}-tab-${index}`}
          tabIndex={0}
          data-selected={index === selected}
        >
          <h2>{title}</h2>
          {content}
        </div>
      ))}
    </div>
  );
}

export function ProductTabs({ product }: { product: ProductDetail }): ReactNode {
  const { t } = useTranslation('storefront');
  const { returnDays } = useSettings().policies;
  const rows = useSpecificationRows()(product);
  const description = (
    <Split>
      {product.descriptionHtml ? (
        // The catalogue keeps only safe markup.
        <div className={styles.markup} dangerouslySetInnerHTML={{ __html: product.descriptionHtml }} />
      ) : (
        <Prose>{product.description || product.shortDescription || product.name}</Prose>
      )}
      <Maker product={product} />
    </Split>
  );
  const specifications = (
    <div className={styles.specifications}>
      <Facts rows={rows} />
    </div>
  );
  const warranty = (
    <Tiles
      tiles={[
        [
          'shield',
          product.warrantyMonths > 0
            ? t('product.warranty', { count: product.warrantyMonths })
            : t('product.warrantyTab'),
          t('product.legalGuarantee'),
        ],
        ['chip', t('promises.support'), t('promises.supportText')],
        ['return', t('promises.returns', { count: returnDays }), t('promises.returnsText')],
      ]}
    />
  );
  const tabs: [string, ReactNode][] = [
    [t('product.description'), description],
    [t('product.specifications'), rows.length > 0 && specifications],
    [t('product.warrantyTab'), warranty],
  ];
  return (
    <Tabs
      key={product.id}
      label={t('product.details')}
      tabs={tabs.filter(([, content]) => Boolean(content))}
    />
  );
}
