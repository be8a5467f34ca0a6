const en = {
  area: 'Back office',
  signIn: {
    title: 'Staff sign-in',
    email: 'E-mail',
    password: 'Password',
    submit: 'Sign in',
    required: 'Fill in this field',
    signOut: 'Sign out',
  },
  orders: {
    title: 'Orders',
    search: 'Number, name, e-mail or phone',
    status: 'Status',
    anyStatus: 'Any status',
    number: 'Order',
    customer: 'Customer',
    method: 'Payment and delivery',
    total: 'Total',
    none: 'No orders found',
    noneText: 'New orders appear here by themselves.',
    attention: 'Check',
  },
  order: {
    title: 'Order #{{id}}',
    products: 'Products',
    customer: 'Customer and delivery',
    next: 'Next step',
  },
  flag: {
    address_unclear:
      'The city or the county could not be read from the address. Confirm it with the customer before shipping.',
    overpaid: 'More was received than the order costs. Return the difference.',
    paid_but_cancelled:
      'This order is cancelled, but money was received for it. Return it, and reverse the invoice if there is one.',
    billing_address_missing: 'There is no billing address, so the invoice waits for one.',
  },
  step: {
    shipped: 'Mark as shipped',
    delivered: 'Mark as delivered',
    ready_for_pickup: 'Mark as ready for pickup',
    picked_up: 'Mark as picked up',
    courier: 'Courier (optional)',
    trackingNumber: 'Tracking number (optional)',
    done: 'The order is updated.',
  },
  payments: {
    title: 'Payments',
    outstanding: 'Outstanding',
    received: 'Received',
    amount: 'Amount received (lei)',
    method: 'Received by',
    reference: 'Reference (optional)',
    record: 'Record the payment',
    another: 'Record another payment',
    recorded: 'The payment is recorded.',
    invalidAmount: 'Write an amount such as 4.299 or 4299,50',
    tooMuch: 'This is {{amount}} more than is outstanding.',
  },
  billing: {
    address: 'Street and number',
    city: 'City or sector',
    county: 'County',
    save: 'Add the address',
  },
  messages: {
    title: 'Messages',
    none: 'No messages',
    noneText: 'What visitors write in the contact form appears here.',
  },
  inbox: {
    title: 'Demo inbox',
    lead: 'A demo shop sends no real e-mail. Everything that it would send arrives here.',
    search: 'Filter by recipient',
    mails: 'Messages',
    none: 'No mail yet',
    noneText: 'Place an order, and its confirmation arrives here.',
    absent: 'This shop has no demo inbox',
    absentText: 'It sends its mail through a real server.',
  },
};

const ro: typeof en = {
  area: 'Administrare',
  signIn: {
    title: 'Autentificare',
    email: 'E-mail',
    password: 'Parolă',
    submit: 'Intră în cont',
    required: 'Completează acest câmp',
    signOut: 'Ieși din cont',
  },
  orders: {
    title: 'Comenzi',
    search: 'Număr, nume, e-mail sau telefon',
    status: 'Stare',
    anyStatus: 'Orice stare',
    number: 'Comandă',
    customer: 'Client',
    method: 'Plată și livrare',
    total: 'Total',
    none: 'Nu am găsit nicio comandă',
    noneText: 'Comenzile noi apar aici automat.',
    attention: 'De verificat',
  },
  order: {
    title: 'Comanda #{{id}}',
    products: 'Produse',
    customer: 'Client și livrare',
    next: 'Pasul următor',
  },
  flag: {
    address_unclear:
      'Nu am putut citi localitatea sau județul din adresă. Confirmă adresa cu clientul înainte de expediere.',
    overpaid: 'S-a încasat mai mult decât costă comanda. Restituie diferența.',
    paid_but_cancelled:
      'Comanda este anulată, dar s-au încasat bani pentru ea. Restituie-i și stornează factura, dacă există.',
    billing_address_missing: 'Lipsește adresa de facturare, așa că factura nu se poate emite încă.',
  },
  step: {
    shipped: 'Marchează ca expediată',
    delivered: 'Marchează ca livrată',
    ready_for_pickup: 'Marchează ca gata de ridicare',
    picked_up: 'Marchează ca ridicată',
    courier: 'Curier (opțional)',
    trackingNumber: 'Număr AWB (opțional)',
    done: 'Comanda a fost actualizată.',
  },
  payments: {
    title: 'Plăți',
    outstanding: 'Rest de plată',
    received: 'Încasat',
    amount: 'Suma încasată (lei)',
    method: 'Încasată prin',
    reference: 'Referință (opțional)',
    record: 'Înregistrează plata',
    another: 'Înregistrează altă plată',
    recorded: 'Plata a fost înregistrată.',
    invalidAmount: 'Scrie o sumă, de exemplu 4.299 sau 4299,50',
    tooMuch: 'Suma depășește restul de plată cu {{amount}}.',
  },
  billing: {
    address: 'Strada și numărul',
    city: 'Localitate sau sector',
    county: 'Județ',
    save: 'Adaugă adresa',
  },
  messages: {
    title: 'Mesaje',
    none: 'Niciun mesaj',
    noneText: 'Aici apare ce scriu vizitatorii în formularul de contact.',
  },
  inbox: {
    title: 'Căsuța de e-mail demo',
    lead: 'Magazinul demo nu trimite e-mailuri reale. Tot ce ar trimite ajunge aici.',
    search: 'Filtrează după destinatar',
    mails: 'Mesaje',
    none: 'Niciun e-mail deocamdată',
    noneText: 'Plasează o comandă, iar confirmarea ei ajunge aici.',
    absent: 'Acest magazin nu are căsuță demo',
    absentText: 'Își trimite e-mailurile printr-un server real.',
  },
};

export const texts = { ro, en };

declare module '@rigshop/shell-api' {
  interface Texts {
    admin: typeof en;
  }
}
