import { Link, type LinkProps } from '@rigshop/shell-api';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { Icon, type IconName } from './icon';

interface Look {
  look?: 'primary' | 'secondary' | 'quiet' | 'small' | 'danger';
  /** It stands before the label. */
  icon?: IconName;
  children?: ReactNode;
}

function styled<Props extends Look>({
  look = 'primary',
  icon,
  children,
  ...props
}: Props): Omit<Props, keyof Look> {
  const content = (
    <>
      {icon && <Icon name={icon} size={look === 'small' ? 16 : undefined} />}
      {children}
    </>
  );
  return { ...props, className: `${styles.button} ${styles[look]}`, children: content };
}

export function Button(props: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" {...styled(props)} />;
}

export function ButtonLink(props: Look & LinkProps): ReactNode {
  return <Link {...styled(props)} />;
}

/** For an address outside the router: a phone number, a download, another site. */
export function ButtonAnchor(props: Look & ComponentProps<'a'>): ReactNode {
  // oxlint-disable-next-line jsx-a11y/anchor-has-content -- `styled` brings the children
  return <a {...styled(props)} />;
}

export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
