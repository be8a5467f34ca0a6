import { ONLINE_METHODS } from '@rigshop/contracts/payment-providers';
import type { AvailableMethods } from '@rigshop/contracts/payments';
import { useSettings } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { defineTexts } from './define-texts';
import styles from './payment-brands.module.css';

const useText = defineTexts({ ro: { name: 'Metode de plată' }, en: { name: 'Payment methods' } });

/**
 * Names, not logos: those are trademarks whose artwork comes with a contract. The counter always takes cards.
 * Which providers have keys is asked only once the list is in view, so most page views never ask.
 */
export function PaymentBrands(): ReactNode {
  const { revolutHandle } = useSettings().payments;
  const [online, setOnline] = useState<AvailableMethods['online']>([]);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      send(api('GET /payment-methods')).then(
        (methods) => setOnline(methods.online),
        () => setOnline([]),
      );
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const revolut = revolutHandle || online.includes('revolutpay') ? ['Revolut'] : [];
  const brands = new Set([
    'Visa',
    'Mastercard',
    ...revolut,
    ...online.map((method) => ONLINE_METHODS[method].brand),
  ]);

  return (
    <ul ref={list} className={styles.brands} aria-label={useText()('name')}>
      {[...brands].map((brand) => (
        <li key={brand}>{brand}</li>
      ))}
    </ul>
  );
}
