import { Link } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Select, TextArea } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { inCurrency } from '../received/amounts';
import { taken, totalOf, type Group, type Supplier } from './basket';
import { useText } from './texts';
import styles from './to-buy.module.css';

interface GroupProps {
  group: Group;
  supplier: Supplier;
  note: string;
  isBusy: boolean;
  onNote: (note: string) => void;
  onOrder: (event: MouseEvent) => void;
  children: ReactNode;
}

/** One purchase order in the making. */
export function SupplierGroup({
  group,
  supplier,
  note,
  isBusy,
  onNote,
  onOrder,
  children,
}: GroupProps): ReactNode {
  const t = useText();
  const [startsOpen] = useState(note !== '');
  const { name, currency, hasEmail } = supplier;
  const count = taken(group).length;
  const { known, unpriced } = totalOf(group);
  const action = t(hasEmail ? 'send' : 'make');
  return (
    <section className={styles.group} aria-label={name}>
      <header>
        <div>
          <h2>
            <Link to={`/admin/suppliers/${supplier.id}`}>{name}</Link>
          </h2>
          <Hint>
            {[
              t('products', { count }),
              count > unpriced && t('net', { total: inCurrency(known, currency) }),
              unpriced > 0 && t('unpriced', { count: unpriced }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </Hint>
          {!hasEmail && <Hint>{t('noEmail')}</Hint>}
        </div>
        <Button
          look="secondary"
          icon={hasEmail ? 'mail' : 'check'}
          aria-label={`${action}: ${name}`}
          disabled={isBusy || count === 0}
          onClick={onOrder}
        >
          {action}
        </Button>
      </header>
      <ul>{children}</ul>
      <details className={styles.note} open={startsOpen}>
        <summary>{t('addNote')}</summary>
        <TextArea
          label={t('noteFor', { name })}
          rows={2}
          maxLength={1000}
          value={note}
          onChange={({ target }) => onNote(target.value)}
        />
      </details>
    </section>
  );
}

interface WithoutProps {
  suppliers: Supplier[];
  onChooseForAll: (supplierId: number) => void;
  children: ReactNode;
}

export function WithoutSupplier({ suppliers, onChooseForAll, children }: WithoutProps): ReactNode {
  const t = useText();
  const hasSuppliers = suppliers.length > 0;
  return (
    <Panel title={t('noSupplier.title')}>
      <Hint>
        {t(hasSuppliers ? 'noSupplier.choose' : 'noSupplier.none')}{' '}
        <Link to="/admin/suppliers">{t('noSupplier.add')}</Link>
      </Hint>
      {hasSuppliers && (
        <div className={styles.forAll}>
          <Select
            label={t('noSupplier.forAll')}
            value=""
            options={suppliers.map(({ id, name }) => [String(id), name])}
            onChange={({ target }) => onChooseForAll(Number(target.value))}
          >
            <option value="">{t('noSupplier.forAll')}</option>
          </Select>
        </div>
      )}
      <ul>{children}</ul>
    </Panel>
  );
}
