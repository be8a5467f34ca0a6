import { useSettings } from '@rigshop/shell-api';
import { Actions, ButtonAnchor, ButtonLink } from '@rigshop/ui/button';
import { Icon } from '@rigshop/ui/icon';
import { Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Checklist, Section, Tiles } from '../page/blocks';
import { telLink } from '../page/shop-details';
import { ShopPage } from '../page/shop-page';
import styles from './business-page.module.css';
import { useBusinessText } from './texts';

const OFFERS = [
  ['infrastructure', 'server'],
  ['managed', 'shield'],
  ['training', 'people'],
  ['gaming', 'chip'],
  ['software', 'code'],
] as const;

export function Component(): ReactNode {
  const t = useBusinessText();
  const { phone } = useSettings().shop;
  const closing = t('closing');
  return (
    <ShopPage title={t('title')} lead={t('lead')} path="/business-services">
      <Actions>
        <ButtonLink to="/contact#message">{t('request')}</ButtonLink>
        {phone && (
          <ButtonAnchor look="secondary" icon="phone" href={telLink(phone)}>
            {t('call')}
          </ButtonAnchor>
        )}
      </Actions>
      <ul className={styles.offers}>
        {OFFERS.map(([name, icon]) => {
          const [title, text, features] = t(`offers.${name}`);
          return (
            <li key={name}>
              <Icon name={icon} size={36} />
              <h2>{title}</h2>
              <p>{text}</p>
              <Checklist items={features} />
              <ButtonLink look="secondary" to="/contact#message" aria-label={`${t('quote')}: ${title}`}>
                {t('quote')}
              </ButtonLink>
            </li>
          );
        })}
      </ul>
      <Section title={t('why')}>
        <Tiles
          tiles={[
            ['tool', ...t('reasons.expertise')],
            ['clock', ...t('reasons.availability')],
            ['people', ...t('reasons.partnership')],
          ]}
        />
      </Section>
      <section className={styles.closing}>
        <h2>{closing[0]}</h2>
        <Prose>{closing[1]}</Prose>
        <ButtonLink to="/contact#message">{t('contact')}</ButtonLink>
      </section>
    </ShopPage>
  );
}
