export const en = {
  frame: {
    title: 'Back office',
    menu: 'Menu',
    toShop: 'See the shop',
    buying: 'Buying',
    toBuy: 'To buy',
    purchaseOrders: 'Purchase orders',
    money: 'Money and documents',
    company: 'Business',
  },
  search: {
    label: 'Search everything',
    hint: 'An order, a customer, a product, or the number of an invoice, a fiscal receipt or a serial.',
    invoicesHint: 'The number of an invoice or a credit note.',
    customers: 'Customers',
    receipts: 'Fiscal receipts',
    all: 'See all {{total}}',
    newest: '{{name}}: the newest {{shown}} of {{total}}',
    waiting: 'Searching…',
    none: 'Nothing found.',
    failed: 'Could not be searched just now: {{groups}}.',
  },
};

export const ro: typeof en = {
  frame: {
    title: 'Administrare',
    menu: 'Meniu',
    toShop: 'Vezi magazinul',
    buying: 'Achiziții',
    toBuy: 'De comandat',
    purchaseOrders: 'Comenzi la furnizori',
    money: 'Bani și documente',
    company: 'Firmă',
  },
  search: {
    label: 'Caută peste tot',
    hint: 'O comandă, un client, un produs, un număr de factură, de bon fiscal sau de serie.',
    invoicesHint: 'Numărul unei facturi sau al unui storno.',
    customers: 'Clienți',
    receipts: 'Bonuri fiscale',
    all: 'Vezi toate ({{total}})',
    newest: '{{name}}: ultimele {{shown}} din {{total}}',
    waiting: 'Se caută…',
    none: 'Niciun rezultat.',
    failed: 'Nu am putut căuta acum în: {{groups}}.',
  },
};
