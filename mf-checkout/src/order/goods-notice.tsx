import type { Order } from '@rigshop/contracts/orders';
import { dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { defineTexts } from '@rigshop/ui/define-texts';
import { Notice } from '@rigshop/ui/feedback';
import { useState, type ReactNode } from 'react';

const useText = defineTexts({
  ro: {
    due: 'Aducem de la furnizor produse din această comandă. Estimăm că ajung la noi până pe {{day}}.',
    fromPayment: 'Termenul curge de la plată sau de la confirmarea comenzii, așa că se poate muta.',
    late: 'Produsele de la furnizor trebuiau să ajungă la noi pe {{day}} și întârzie. Dacă nu vrei să mai aștepți, poți renunța la ele și primești banii înapoi.',
    unknown: 'Așteptăm de la furnizor produse din această comandă.',
  },
  en: {
    due: 'Goods in this order are coming from our supplier. We expect them here by {{day}}.',
    fromPayment: 'The time runs from your payment, or from our confirmation, so the day can move.',
    late: 'The goods from our supplier were due here on {{day}}, and are late. If you would rather not wait, you can withdraw and have your money back.',
    unknown: 'We are waiting for our supplier to send goods in this order.',
  },
});

export function GoodsNotice({ order }: { order: Order }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const [today] = useState(() => dayOf(new Date()));
  const { awaitsGoods, goodsDueOn, payBy } = order;
  if (!awaitsGoods) return null;
  if (!goodsDueOn) return <Notice tone="info">{t('unknown')}</Notice>;
  const day = formatDate(goodsDueOn, language);
  if (goodsDueOn < today && !payBy) return <Notice tone="warning">{t('late', { day })}</Notice>;
  return (
    <Notice tone="info">
      {t('due', { day })} {payBy && t('fromPayment')}
    </Notice>
  );
}
