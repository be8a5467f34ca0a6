export const en = {
  newOrder: {
    open: 'New order',
    title: 'Phone or counter order',
    lead: 'It needs no e-mail. A sale at the counter with no invoice needs only its products.',
    pickup: 'Now at the counter, or later',
    delivery: 'Needs a name, a phone and an address',
    chooseCounty: 'Choose',
    needsSector: 'In Bucharest, write the sector here, such as Sector 3',
    billing: {
      pickup: 'The customer wants an invoice',
      delivery: 'Bill a company or another address',
      locker: 'The customer wants an invoice',
    },
    online: 'Online, by the link in the e-mail',
    needsEmail: 'The link for paying online is sent by e-mail',
    coupon: 'Coupon (optional)',
    notes: 'Notes that the customer also sees (optional)',
    noProducts: 'Add a product to see the total.',
    obtainable: 'Units that can be had: {{units}}.',
    submit: 'Place the order',
  },
};

export const ro: typeof en = {
  newOrder: {
    open: 'Comandă nouă',
    title: 'Comandă telefonică sau în magazin',
    lead: 'Nu este nevoie de e-mail. Pentru o vânzare în magazin, fără factură, ajung produsele.',
    pickup: 'Acum, la casă, sau mai târziu',
    delivery: 'Sunt necesare numele, telefonul și adresa',
    chooseCounty: 'Alege',
    needsSector: 'În București, scrie aici sectorul, de exemplu Sector 3',
    billing: {
      pickup: 'Clientul vrea factură',
      delivery: 'Factură pe firmă sau pe altă adresă',
      locker: 'Clientul vrea factură',
    },
    online: 'Online, prin linkul din e-mail',
    needsEmail: 'Linkul pentru plata online se trimite pe e-mail',
    coupon: 'Cupon (opțional)',
    notes: 'Observații pe care le vede și clientul (opțional)',
    noProducts: 'Adaugă un produs ca să vezi totalul.',
    obtainable: 'Disponibil: {{units}} buc.',
    submit: 'Înregistrează comanda',
  },
};
