import { Link, useSettings } from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { useDeliveryRule } from '@rigshop/ui/delivery-rule';
import { Panel, Prose, Stack } from '@rigshop/ui/layout';
import { useOwnText } from '@rigshop/ui/own-text';
import type { ReactNode } from 'react';
import { Photos, Questions, Section, Split, Tiles, type Tile } from '../page/blocks';
import { usePeriods } from '../page/periods';
import { ShopDetails } from '../page/shop-details';
import { ShopPage } from '../page/shop-page';
import { ShopData } from '../seo/shop-data';
import { useAboutText } from './texts';

const POLICIES = [
  ['delivery', 'truck'],
  ['warranty', 'shield'],
  ['returns', 'return'],
  ['privacy', 'people'],
] as const;

export function Component(): ReactNode {
  const { shop, about } = useSettings();
  const t = useAboutText();
  const own = useOwnText();
  const { founder, foundedYear } = about;
  const values = { ...usePeriods(), name: shop.name, foundedYear, deliveryRule: useDeliveryRule() };
  const policies = POLICIES.map(([name, icon]): Tile => {
    const [title, summary] = t(`summaries.${name}`, values);
    const text = (
      <>
        {`${summary}\n`}
        <Link to={`/legal/${name}`} aria-label={`${t('more')}: ${title}`}>
          {t('more')}
        </Link>
      </>
    );
    return [icon, title, text];
  });

  return (
    <ShopPage title={t('title')} lead={t('lead')} path="/about">
      <ShopData />
      <Split>
        <Stack>
          {(['story', 'mission'] as const).map((name) => (
            <Panel key={name} title={t(`${name}.title`)}>
              <Prose>{own(name) || t(`${name}.text`, values)}</Prose>
            </Panel>
          ))}
          {founder && (
            <Panel title={t('team')}>
              <Tiles tiles={[['people', founder, t('role')]]} />
            </Panel>
          )}
        </Stack>
        <Photos />
      </Split>
      <Section id="faq" title={t('faq')}>
        <Questions questions={t('questions', values)} />
      </Section>
      <Section title={t('policies')}>
        <Tiles tiles={policies} />
      </Section>
      <Section id="store" title={t('store')} action={<ButtonLink to="/contact">{t('contact')}</ButtonLink>}>
        <ShopDetails />
      </Section>
    </ShopPage>
  );
}
