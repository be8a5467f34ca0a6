import type { WarrantyItem } from '@rigshop/contracts/documents';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { useDocumentText } from './document-texts';
import { Badge, Notice } from './feedback';
import { Facts } from './layout';
import styles from './warranty-items.module.css';

const TONES = { active: 'success', expiring_soon: 'warning', expired: 'danger' } as const;

function Card({ item, children }: { item: WarrantyItem; children: ReactNode }): ReactNode {
  const t = useDocumentText();
  const language = useLanguage();
  const period =
    item.warrantyDays === null
      ? t('warranty.months', { count: item.warrantyMonths })
      : t('warranty.days', { count: item.warrantyDays });
  return (
    <li className={styles.card} data-status={item.status}>
      <div className={styles.top}>
        <h3>{item.quantity > 1 ? `${item.quantity} × ${item.name}` : item.name}</h3>
        <Badge tone={TONES[item.status]}>{t(`warranty.status.${item.status}`)}</Badge>
      </div>
      <Facts
        rows={[
          [t('warranty.period'), item.byLaw ? `${period} (${t('warranty.byLaw')})` : period],
          [t('warranty.starts'), formatDate(item.startDate, language)],
          [t('warranty.ends'), formatDate(item.warrantyEndDate, language)],
          [t('warranty.extended'), item.extendedDays > 0 && t('warranty.days', { count: item.extendedDays })],
          [t('warranty.serials'), item.serials.join(', ')],
        ]}
      />
      <p className={styles.remaining}>
        {item.status === 'expired'
          ? t('warranty.expired')
          : t('warranty.remaining', { count: item.daysRemaining })}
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
  const t = useDocumentText();
  if (items.length === 0) return <Notice tone="info">{t('warranty.none')}</Notice>;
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
