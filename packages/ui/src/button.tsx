import { Link, type LinkProps } from '@rigshop/shell-api';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';

interface Look {
  look?: 'primary' | 'secondary' | 'quiet' | 'small' | 'danger';
}

export function Button({
  look = 'primary',
  type = 'button',
  ...props
}: Look & ComponentProps<'button'>): ReactNode {
  return <button {...props} type={type} className={`${styles.button} ${styles[look]}`} />;
}

export function ButtonLink({ look = 'primary', ...props }: Look & LinkProps): ReactNode {
  return <Link {...props} className={`${styles.button} ${styles[look]}`} />;
}

/** For an address outside the router: a phone number, a download, another site. */
export function ButtonAnchor({
  look = 'primary',
  children,
  ...props
}: Look & ComponentProps<'a'>): ReactNode {
  return (
    <a {...props} className={`${styles.button} ${styles[look]}`}>
      {children}
    </a>
  );
}

export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
