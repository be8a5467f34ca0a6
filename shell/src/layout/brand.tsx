import { Link, useSettings } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import styles from './brand.module.css';

export function Brand(): ReactNode {
  return (
    <Link to="/" className={styles.brand}>
      {useSettings().shop.name}
    </Link>
  );
}
