import type { Romanian } from '@rigshop/contracts/texts';

export const en = {
  returns: {
    title: 'Returns',
    one: 'Return',
    open: 'Open',
    period: 'Declared',
    deadline: 'Refund by',
    basis: {
      statutory: 'In the legal 14 days',
      policy: 'In the shop’s own period',
      late: 'After the return period',
    },
    left_one: '{{count}} day left',
    left_other: '{{count}} days left',
    today: 'Due today',
    overdue: 'Overdue',
    none: 'No returns found',
    noneText: 'A withdrawal appears here as soon as a customer declares it.',
    needsIban: 'The customer has not given an IBAN yet. They can add it on their order’s page.',
    ibanUnconfirmed:
      'An IBAN was given with only the order’s number and e-mail. It shows here once the customer confirms it from the link in their e-mail.',
    withdrawnUnpaid:
      'The customer withdrew before paying, so no payment is taken, and money that arrives is owed back. Closing or rejecting the return makes the whole order payable again.',
    awaitsDelivery:
      'First mark the parcel as delivered or as come back. If it was delivered, the customer paid the courier and is owed the refund.',
    paidToCourier:
      'The customer paid the courier. Refund them by the deadline, even if the courier has not paid you yet.',
    received: 'The goods are back',
    refund: 'Refund the return',
    closed: 'Close with no refund',
    closedText: 'For a return with nothing to pay back, or one that the customer has dropped.',
    rejected: 'Reject the return',
    rejectedText:
      'A consumer’s withdrawal in the legal 14 days can be rejected only for goods that the law excepts.',
    note: 'Note to the customer',
    needsNote: 'Tell the customer why the return is rejected',
    updated: 'The return is updated.',
  },
};

export const ro: Romanian<typeof en> = {
  returns: {
    title: 'Retururi',
    one: 'Retur',
    open: 'Deschise',
    period: 'Declarat',
    deadline: 'Termen de rambursare',
    basis: {
      statutory: 'În cele 14 zile legale',
      policy: 'În perioada magazinului',
      late: 'După perioada de retur',
    },
    left_one: 'Încă {{count}} zi',
    left_few: 'Încă {{count}} zile',
    left_other: 'Încă {{count}} de zile',
    today: 'Termenul e azi',
    overdue: 'Termen depășit',
    none: 'Nu am găsit niciun retur',
    noneText: 'O retragere apare aici imediat ce o declară clientul.',
    needsIban: 'Clientul nu a dat încă un IBAN. Îl poate adăuga în pagina comenzii.',
    ibanUnconfirmed:
      'Un IBAN a fost dat doar pe baza numărului comenzii și a e-mailului. Apare aici după ce clientul îl confirmă din linkul primit pe e-mail.',
    withdrawnUnpaid:
      'Clientul s-a retras înainte să plătească, așa că nu se mai încasează nimic, iar banii care sosesc se restituie. Dacă închizi sau respingi returul, clientul are din nou de plătit toată comanda.',
    awaitsDelivery:
      'Marchează întâi coletul ca livrat sau ca întors. Dacă a fost livrat, clientul a plătit la curier și trebuie să îi restitui banii.',
    paidToCourier:
      'Clientul a plătit la livrare. Restituie-i banii până la termen, chiar dacă nu i-ai primit încă de la curier.',
    received: 'Am primit produsele',
    refund: 'Rambursează returul',
    closed: 'Închide fără rambursare',
    closedText: 'Pentru un retur fără nimic de restituit sau la care clientul a renunțat.',
    rejected: 'Respinge returul',
    rejectedText:
      'Retragerea unui consumator în cele 14 zile legale poate fi respinsă doar pentru produsele exceptate de lege.',
    note: 'Notă pentru client',
    needsNote: 'Spune-i clientului de ce respingi returul',
    updated: 'Returul a fost actualizat.',
  },
};
