import { useSettings } from '@rigshop/shell-api';
import { defineTexts } from '@rigshop/ui/define-texts';
import { useOpeningHours } from '@rigshop/ui/opening-hours';
import type { ReactNode } from 'react';
import { Tiles, type Tile } from './blocks';
import styles from './blocks.module.css';

const useText = defineTexts({
  ro: { address: 'Adresă', phone: 'Telefon', email: 'E-mail', hours: 'Program' },
  en: { address: 'Address', phone: 'Phone', email: 'E-mail', hours: 'Opening hours' },
});

export function telLink(phone: string): string {
  return `tel:${phone.replace(/[^+\d]/g, '')}`;
}

export function ShopDetails(): ReactNode {
  const { address, phone, email } = useSettings().shop;
  const t = useText();
  const call = <a href={telLink(phone)}>{phone}</a>;
  const write = <a href={`mailto:${email}`}>{email}</a>;
  const tiles: Tile[] = [
    ['pin', t('address'), address],
    ['phone', t('phone'), phone && call],
    ['mail', t('email'), email && write],
    [
      'clock',
      t('hours'),
      useOpeningHours().map(([days, times]) => (
        <p key={days}>
          {`${days}: `}
          <span className={styles.unbroken}>{times}</span>
        </p>
      )),
    ],
  ];
  return <Tiles boxed tiles={tiles.filter(([, , value]) => Boolean(value))} />;
}
