import { useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import styles from './payment-brands.module.css';

/** Names, not logos: those are trademarks whose artwork comes with a contract. */
export function PaymentBrands(): ReactNode {
  return (
    <ul className={styles.brands} aria-label={useLanguage() === 'ro' ? 'Metode de plată' : 'Payment methods'}>
      {['Visa', 'Mastercard', 'PayPal', 'Google Pay'].map((brand) => (
        <li key={brand}>{brand}</li>
      ))}
    </ul>
  );
}
