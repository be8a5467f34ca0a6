export const en = {
  title: 'Checkout',
  delivery: { title: 'Delivery', address: 'Delivery address', locker: 'Collect it when it suits you.' },
  coupon: {
    label: 'Coupon code (optional)',
    apply: 'Apply',
    remove: 'Remove',
    minimum: 'This coupon needs products worth at least {{amount}}.',
  },
  summary: {
    title: 'Your order',
    place: 'Order with obligation to pay',
    placing: 'Placing your order…',
    edit: 'Change the cart',
    failed:
      'Order Error. There was a problem processing your order. Please try again or contact customer support.',
    alreadyPlaced: 'Your earlier attempt had gone through. This is that order; no second one was placed.',
    askQuote: 'Ask for a quote for your company',
    accepting: 'By ordering you accept the',
    terms: 'terms',
    and: 'and the',
    returns: 'return policy',
  },
  start: {
    title: 'Ready to order?',
    text: 'Checkout is one page, and you need no account.',
    go: 'Go to Checkout',
    back: 'Back to Cart',
  },
  demo: {
    links: 'Checkout links',
    linksText:
      'Only a demo shop has this page. With a product in the cart, all three open the same checkout.',
    paypal: 'PayPal test',
    paypalText:
      'Only a demo shop has this page. It orders the cheapest product, to be paid at the stand-in for PayPal. No money moves.',
    place: 'Create a test order',
  },
};

export const ro: typeof en = {
  title: 'Finalizează comanda',
  delivery: { title: 'Livrare', address: 'Adresa de livrare', locker: 'Ridici coletul când îți convine.' },
  coupon: {
    label: 'Cod de cupon (opțional)',
    apply: 'Aplică',
    remove: 'Elimină',
    minimum: 'Cuponul se aplică la produse de cel puțin {{amount}}.',
  },
  summary: {
    title: 'Comanda ta',
    place: 'Comandă cu obligație de plată',
    placing: 'Plasăm comanda…',
    edit: 'Modifică coșul',
    failed: 'A apărut o problemă la procesarea comenzii. Încearcă din nou sau contactează-ne.',
    alreadyPlaced: 'Încercarea anterioară a reușit. Aceasta este comanda de atunci; nu am plasat alta.',
    askQuote: 'Cere o ofertă pentru firmă',
    accepting: 'Prin comandă accepți',
    terms: 'termenii',
    and: 'și',
    returns: 'politica de retur',
  },
  start: {
    title: 'Gata de comandă?',
    text: 'Completezi o singură pagină și nu ai nevoie de cont.',
    go: 'Finalizează comanda',
    back: 'Înapoi la coș',
  },
  demo: {
    links: 'Linkuri de finalizare',
    linksText:
      'Pagina există doar în magazinul demo. Cu un produs în coș, toate trei deschid același formular.',
    paypal: 'Test PayPal',
    paypalText:
      'Pagina există doar în magazinul demo. Comandă cel mai ieftin produs, de plătit în simulatorul PayPal. Nu se mișcă bani reali.',
    place: 'Creează o comandă de test',
  },
};
