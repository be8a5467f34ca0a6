import { Icon, type IconName } from '@rigshop/ui/icon';
import type { ComponentProps, ReactNode } from 'react';
import styles from './documents.module.css';

/** For rows that offer several actions each. */
export function SmallButton({
  icon,
  children,
  ...props
}: { icon?: IconName } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" {...props} className={styles.small}>
      {icon && <Icon name={icon} size={16} />}
      {children}
    </button>
  );
}
