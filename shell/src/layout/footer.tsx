import { Link, useSettings, useTranslation } from '@rigshop/shell-api';
import { Container } from '@rigshop/ui/layout';
import { useOpeningHours } from '@rigshop/ui/opening-hours';
import { useOwnText } from '@rigshop/ui/own-text';
import { PaymentBrands } from '@rigshop/ui/payment-brands';
import { useState, type ReactNode } from 'react';
import type { texts } from '../texts';
import { Brand } from './brand';
import styles from './footer.module.css';

type Name = keyof (typeof texts)['en']['footer'];

const COLUMNS: [title: Name, links: Partial<Record<Name, string>>][] = [
  [
    'products',
    {
      entryLevel: '/products?series=Nova',
      midRange: '/products?series=Quantum',
      highEnd: '/products?series=Titan',
      customBuilds: '/services',
      components: '/products?category=components',
      peripherals: '/products?category=peripherals',
    },
  ],
  [
    'services',
    {
      repair: '/services',
      optimization: '/services',
      building: '/services',
      upgrades: '/services',
      virusRemoval: '/services',
      dataRecovery: '/services',
    },
  ],
  [
    'support',
    {
      contact: '/contact',
      faq: '/about#faq',
      delivery: '/legal/delivery',
      returns: '/legal/returns',
      warranty: '/legal/warranty',
      invoiceLookup: '/invoices',
      warrantyLookup: '/warranty',
      repairLookup: '/repair',
      privacy: '/legal/privacy',
      terms: '/legal/terms',
    },
  ],
];

export function Footer(): ReactNode {
  const { t } = useTranslation('shell');
  const { shop, company, legal } = useSettings();
  const own = useOwnText();
  const hours = useOpeningHours();
  const [year] = useState(() => new Date().getFullYear());
  const trader = [company.name || shop.name, company.cui && `CUI ${company.cui}`, company.registerNumber];

  return (
    <footer className={styles.footer}>
      <Container>
        <div className={styles.columns}>
          <div>
            <Brand />
            <p>{own('tagline') || t('footer.tagline')}</p>
            {shop.address && <p>{shop.address}</p>}
            <p>
              {hours.map(([days, times]) => (
                <span key={days}>{`${days}: ${times}`}</span>
              ))}
            </p>
            <Link to="/withdrawal" className={styles.withdrawal}>
              {t('footer.withdrawal')}
            </Link>
          </div>
          {COLUMNS.map(([title, links]) => (
            <div key={title}>
              <h2>{t(`footer.${title}`)}</h2>
              {Object.entries(links).map(([name, path]) => (
                <Link key={name} to={path}>
                  {t(`footer.${name as Name}`)}
                </Link>
              ))}
            </div>
          ))}
        </div>
        <div className={styles.legal}>
          <p suppressHydrationWarning>{`© ${year} ${trader.filter(Boolean).join(' · ')}`}</p>
          <a href="https://anpc.ro">{t('footer.anpc')}</a>
          <a href="https://reclamatiisal.anpc.ro">
            {legal.salPictogramUrl ? (
              <img
                src={legal.salPictogramUrl}
                alt={t('footer.disputes')}
                width={250}
                height={50}
                loading="lazy"
              />
            ) : (
              t('footer.disputes')
            )}
          </a>
          <PaymentBrands />
        </div>
      </Container>
    </footer>
  );
}
