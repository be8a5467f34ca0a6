import { Link, useSettings } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import styles from './brand.module.css';

export function Brand(): ReactNode {
  const { name, logoUrl } = useSettings().shop;
  return (
    <Link to="/" className={logoUrl ? styles.logo : styles.brand}>
      {logoUrl ? <img src={logoUrl.replace('-1600.', '-400.')} alt={name} /> : name}
    </Link>
  );
}
