import { internationalNumber } from '@rigshop/romania/phones';
import { showToast, useSettings } from '@rigshop/shell-api';
import { Actions, Button, ButtonAnchor } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { Panel, Stack } from '@rigshop/ui/layout';
import { useCopy } from '@rigshop/ui/use-copy';
import type { ReactNode } from 'react';
import { QrCard, Questions, Split } from '../page/blocks';
import { ShopDetails } from '../page/shop-details';
import { ShopPage } from '../page/shop-page';
import { ContactForm } from './contact-form';
import { useContactText } from './texts';

function WhatsApp({ phone }: { phone: string }): ReactNode {
  const t = useContactText();
  const { copied, copy } = useCopy();
  const chat = `https://wa.me/${internationalNumber(phone)}`;
  return (
    <QrCard title="WhatsApp" text={`${t('whatsApp.text')} ${phone.replaceAll(' ', '\u00a0')}`} target={chat}>
      <Actions>
        <ButtonAnchor look="secondary" icon="chat" href={chat} target="_blank" rel="noopener">
          {t('whatsApp.open')}
        </ButtonAnchor>
        <Button
          look="quiet"
          icon={copied ? 'check' : 'copy'}
          onClick={() => void copy(phone).then((done) => done && showToast(t('whatsApp.copied')))}
        >
          {t('whatsApp.copy')}
        </Button>
      </Actions>
    </QrCard>
  );
}

export function Component(): ReactNode {
  const t = useContactText();
  const { phone, notOperationalNotice } = useSettings().shop;
  return (
    <ShopPage title={t('title')} lead={t('lead')} path="/contact">
      {notOperationalNotice && <Notice tone="warning">{t('notOperational')}</Notice>}
      <ShopDetails />
      <Split>
        <div id="message">
          <Panel title={t('form.title')}>
            <ContactForm />
          </Panel>
        </div>
        <Stack>
          {phone && <WhatsApp phone={phone} />}
          <Panel title={t('faq')}>
            <Questions questions={t('questions')} />
          </Panel>
        </Stack>
      </Split>
    </ShopPage>
  );
}
