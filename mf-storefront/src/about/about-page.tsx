import { Link, useLanguage, useSettings } from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { useDeliveryRule } from '@rigshop/ui/delivery-rule';
import { Panel, Prose } from '@rigshop/ui/layout';
import { useOwnText } from '@rigshop/ui/own-text';
import type { ReactNode } from 'react';
import { Photos, Questions, Section, Split, Stack, Tiles, type Tile } from '../page/blocks';
import { ShopDetails } from '../page/shop-details';
import { ShopPage } from '../page/shop-page';
import { ShopData } from '../seo/shop-data';
import { TEXTS } from './texts';

const POLICIES = [
  ['delivery', 'truck'],
  ['warranty', 'shield'],
  ['returns', 'return'],
  ['privacy', 'people'],
] as const;

export function Component(): ReactNode {
  const settings = useSettings();
  const texts = TEXTS[useLanguage()](settings, useDeliveryRule());
  const own = useOwnText();
  const { founder } = settings.about;
  const policies = POLICIES.map(([name, icon]): Tile => {
    const [title, summary] = texts.summaries[name];
    const text = (
      <>
        {`${summary}\n`}
        <Link to={`/legal/${name}`} aria-label={`${texts.more}: ${title}`}>
          {texts.more}
        </Link>
      </>
    );
    return [icon, title, text];
  });

  return (
    <ShopPage title={texts.title} lead={texts.lead} path="/about">
      <ShopData />
      <Split>
        <Stack>
          {(['story', 'mission'] as const).map((name) => (
            <Panel key={name} title={texts[name][0]}>
              <Prose>{own(name) || texts[name][1]}</Prose>
            </Panel>
          ))}
          {founder && (
            <Panel title={texts.team}>
              <Tiles tiles={[['people', founder, texts.role]]} />
            </Panel>
          )}
        </Stack>
        <Photos />
      </Split>
      <Section id="faq" title={texts.faq}>
        <Questions questions={texts.questions} />
      </Section>
      <Section title={texts.policies}>
        <Tiles tiles={policies} />
      </Section>
      <Section id="store" title={texts.store} action={<ButtonLink to="/contact">{texts.contact}</ButtonLink>}>
        <ShopDetails />
      </Section>
    </ShopPage>
  );
}
