import type { WarrantyItem } from '@rigshop/contracts/documents';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { useDocumentTexts } from './document-texts';
import { Badge, Notice } from './feedback';
import { Facts } from './layout';
import styles from './warranty-items.module.css';

const TONES = { active: 'success', expiring_soon: 'warning', expired: 'danger' } as const;

function Card({ item, children }: { item: WarrantyItem; children: ReactNode }): ReactNode {
  const texts = useDocumentTexts().warranty;
  const period =
    item.warrantyDays === null ? texts.months(item.warrantyMonths) : texts.days(item.warrantyDays);
  return (
    <li className={styles.card} data-status={item.status}>
      <div className={styles.top}>
        <h3>{item.quantity > 1 ? `${item.quantity} × ${item.name}` : item.name}</h3>
        <Badge tone={TONES[item.status]}>{texts.status[item.status]}</Badge>
      </div>
      <Facts
        rows={[
          [texts.period, item.byLaw ? `${period} (${texts.byLaw})` : period],
          [texts.ends, formatDate(item.warrantyEndDate, useLanguage())],
          [texts.extended, item.extendedDays > 0 && texts.days(item.extendedDays)],
          [texts.serials, item.serials.join(', ')],
        ]}
      />
      <p className={styles.remaining}>
        {item.status === 'expired' ? texts.expired : texts.remaining(item.daysRemaining)}
      </p>
      {children}
    </li>
  );
}

interface ItemsProps {
  items: WarrantyItem[];
  /** What can be done with an item. */
  children?: (item: WarrantyItem) => ReactNode;
}

export function WarrantyItems({ items, children }: ItemsProps): ReactNode {
  const texts = useDocumentTexts().warranty;
  if (items.length === 0) return <Notice tone="info">{texts.none}</Notice>;
  return (
    <ul className={styles.cards}>
      {items.map((item, position) => (
        <Card key={position} item={item}>
          {children?.(item)}
        </Card>
      ))}
    </ul>
  );
}
