import { Link, useSettings, useTranslation } from '@rigshop/shell-api';
import { Container } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { Brand } from './brand';
import styles from './footer.module.css';

const CATEGORIES = [
  ['gaming-pcs', 'pcs'],
  ['components', 'components'],
  ['peripherals', 'peripherals'],
] as const;

export function Footer(): ReactNode {
  const { t } = useTranslation('shell');
  const { shop, hours, company } = useSettings();
  const [year] = useState(() => new Date().getFullYear());
  const trader = [company.name || shop.name, company.cui && `CUI ${company.cui}`, company.registerNumber];

  return (
    <footer className={styles.footer}>
      <Container>
        <div className={styles.columns}>
          <div>
            <Brand />
            <p>{t('footer.tagline')}</p>
          </div>
          <div>
            <h2>{t('footer.shop')}</h2>
            {CATEGORIES.map(([category, name]) => (
              <Link key={category} to={`/products?category=${category}`}>
                {t(`footer.${name}`)}
              </Link>
            ))}
          </div>
          <div>
            <h2>{t('footer.contact')}</h2>
            {shop.address && <p>{shop.address}</p>}
            {shop.phone && <a href={`tel:${shop.phone.replace(/[^+\d]/g, '')}`}>{shop.phone}</a>}
            {shop.email && <a href={`mailto:${shop.email}`}>{shop.email}</a>}
          </div>
          <div>
            <h2>{t('footer.hours')}</h2>
            {(['weekdays', 'saturday', 'sunday'] as const).map((days) => (
              <p
                key={days}
              >{`${t(`footer.${days}`)}: ${hours[days] ? `${hours[days].opens}–${hours[days].closes}` : t('footer.closed')}`}</p>
            ))}
          </div>
        </div>
        <p className={styles.legal} suppressHydrationWarning>
          {`© ${year} ${trader.filter(Boolean).join(' · ')}`}
        </p>
      </Container>
    </footer>
  );
}
