import { useLanguage, useSettings } from '@rigshop/shell-api';
import { Actions, ButtonAnchor, ButtonLink } from '@rigshop/ui/button';
import { Icon } from '@rigshop/ui/icon';
import { Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Checklist, Section, Tiles } from '../page/blocks';
import { telLink } from '../page/shop-details';
import { ShopPage } from '../page/shop-page';
import styles from './business-page.module.css';
import { TEXTS } from './texts';

const OFFERS = [
  ['infrastructure', 'server'],
  ['managed', 'shield'],
  ['training', 'people'],
  ['gaming', 'chip'],
  ['software', 'code'],
] as const;

export function Component(): ReactNode {
  const texts = TEXTS[useLanguage()];
  const { phone } = useSettings().shop;
  const { reasons, closing } = texts;
  return (
    <ShopPage title={texts.title} lead={texts.lead} path="/business-services">
      <Actions>
        <ButtonLink to="/contact#message">{texts.request}</ButtonLink>
        {phone && (
          <ButtonAnchor look="secondary" href={telLink(phone)}>
            <Icon name="phone" />
            {texts.call}
          </ButtonAnchor>
        )}
      </Actions>
      <ul className={styles.offers}>
        {OFFERS.map(([name, icon]) => {
          const [title, text, features] = texts.offers[name];
          return (
            <li key={name}>
              <Icon name={icon} size={36} />
              <h2>{title}</h2>
              <p>{text}</p>
              <Checklist items={features} />
              <ButtonLink look="secondary" to="/contact#message" aria-label={`${texts.quote}: ${title}`}>
                {texts.quote}
              </ButtonLink>
            </li>
          );
        })}
      </ul>
      <Section title={texts.why}>
        <Tiles
          tiles={[
            ['tool', ...reasons.expertise],
            ['clock', ...reasons.availability],
            ['people', ...reasons.partnership],
          ]}
        />
      </Section>
      <section className={styles.closing}>
        <h2>{closing[0]}</h2>
        <Prose>{closing[1]}</Prose>
        <ButtonLink to="/contact#message">{texts.contact}</ButtonLink>
      </section>
    </ShopPage>
  );
}
