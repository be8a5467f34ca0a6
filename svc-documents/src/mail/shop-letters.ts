import type { ShopMailKind } from '@rigshop/contracts/documents';
import type { OrderReturn } from '@rigshop/contracts/orders';
import { MONEY_FLAGS } from '@rigshop/contracts/standing';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { PAYMENT_METHODS } from '../payment-methods';
import { appointment, claimFacts } from '../workshop/mail-parts';
import type { Body, Matter } from './letter';
import { handover, joined, orderSummary } from './order-parts';
import { declaration, returnedLines, returnOf } from './return-parts';

const MONEY: Record<(typeof MONEY_FLAGS)[number], [subject: string, advice: string]> = {
  partly_paid: [
    'Plată parțială',
    'Comanda nu este plătită integral. Așteaptă restul sau ia legătura cu clientul.',
  ],
  overpaid: ['Plată în plus', 'A intrat mai mult decât totalul comenzii. Restituie diferența.'],
  paid_but_cancelled: [
    'Bani de restituit',
    'Vânzarea nu mai are loc, dar banii sunt la noi. Restituie-i sau, dacă a expirat, redeschide comanda.',
  ],
  refund_failed: [
    'Rambursare eșuată',
    'Banii nu au ajuns la client. Reîncearcă sau trimite-i prin transfer.',
  ],
  provider_mismatch: [
    'Sumă neașteptată',
    'Procesatorul de plăți raportează altă sumă decât cea cerută. Verifică plata în contul lui.',
  ],
  provider_dispute: [
    'Plată contestată',
    'Clientul a contestat plata. Răspunde în contul procesatorului de plăți, în termenul dat de acesta.',
  ],
  paid_after_dispatch: [
    'Plată după expediere',
    'Coletul a plecat cu ramburs, dar au intrat bani pe altă cale. Anulează sau scade rambursul la curier.',
  ],
  provider_problem: [
    'Problemă de plată',
    'Procesatorul de plăți semnalează o problemă. Verifică plata în contul lui.',
  ],
};

const BASIS: Record<OrderReturn['basis'], string> = {
  statutory: 'În cele 14 zile legale',
  policy: 'În termenul oferit de magazin',
  late: 'În afara termenului',
};

function customer({ order: { details } }: Matter): Body {
  return {
    facts: [
      ['Client', `${details.fullName}, ${details.phone}`],
      ['Firmă', details.company && `${details.company.name}, ${details.company.cui}`],
    ],
  };
}

function money({ order }: Matter): Body {
  return {
    facts: [
      ['Plată', PAYMENT_METHODS[order.details.paymentMethod].ro],
      ['Încasat', order.amountPaid > 0 && formatLei(order.amountPaid)],
    ],
  };
}

function partsOf(kind: ShopMailKind, matter: Matter): [subject: string, lead: string, ...parts: Body[]] {
  const { id, details, job } = matter.order;
  const booking = [customer(matter), { facts: appointment(matter).facts }];
  const notes: Body = { facts: [['Observații', details.notes]] };
  const sale = [customer(matter), money(matter), orderSummary(matter)];
  switch (kind) {
    case 'shop_order_placed':
      return [
        `Comandă nouă #${id}`,
        'Tocmai a fost plasată o comandă.',
        ...sale,
        { facts: [handover(matter)] },
        notes,
      ];
    case 'shop_booking':
      return [
        `${job?.claim ? 'Solicitare de garanție' : 'Programare nouă'} #${id}`,
        job?.slot ? 'Clientul și-a ales ora.' : 'Sună clientul ca să stabiliți ora.',
        ...booking,
        { facts: claimFacts(matter).facts },
        notes,
      ];
    case 'shop_booking_changed':
      return job?.state === 'cancelled'
        ? [`Programarea #${id} a fost anulată`, 'Ora ei este din nou liberă.', customer(matter)]
        : [
            `Programarea #${id} s-a schimbat`,
            job?.slot ? 'Aceasta este ora nouă.' : 'Nu mai are o oră. Sună clientul.',
            ...booking,
          ];
    case 'shop_quote_answered':
      return job?.quote?.state === 'approved'
        ? [
            `Deviz aprobat la lucrarea #${id}`,
            'Piesele sunt rezervate, iar lucrarea poate continua.',
            customer(matter),
            orderSummary(matter),
          ]
        : [
            `Deviz refuzat la lucrarea #${id}`,
            job?.quote?.amends
              ? 'Rămâne valabil devizul aprobat anterior.'
              : 'Oprește lucrarea și pregătește aparatul pentru predare.',
            customer(matter),
          ];
    case 'shop_payment_claimed':
      return [
        `Clientul anunță plata comenzii #${id}`,
        'Verifică extrasul și înregistrează plata după ce intră banii.',
        ...sale,
      ];
    case 'shop_withdrawal': {
      const { basis, refundBy } = returnOf(matter);
      const terms: Body = {
        facts: [
          ['Încadrare', BASIS[basis]],
          ['Termen de rambursare', formatDate(refundBy, 'ro')],
        ],
      };
      return [
        `Retragere din comanda #${id}`,
        'Un client s-a retras din contract.',
        declaration(matter),
        terms,
        returnedLines(matter),
      ];
    }
    case 'shop_money': {
      const [subject, advice] =
        MONEY[MONEY_FLAGS.find((flag) => matter.cause.startsWith(flag)) ?? 'provider_problem'];
      return [`${subject} la comanda #${id}`, advice, ...sale];
    }
  }
}

/** The shop's own notices are in Romanian. */
export function shopLetter(kind: ShopMailKind, matter: Matter): Body & { subject: string } {
  const [subject, lead, ...parts] = partsOf(kind, matter);
  return { subject, ...joined({ paragraphs: [lead] }, ...parts) };
}
