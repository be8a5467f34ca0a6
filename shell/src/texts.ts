const en = {
  skip: 'Skip to the content',
  nav: {
    name: 'Main',
    home: 'Home',
    products: 'Products',
    cart: 'Cart',
    checkout: 'Checkout',
    language: 'Language',
  },
  cartCount_one: 'Cart, {{count}} item',
  cartCount_other: 'Cart, {{count}} items',
  footer: {
    tagline: 'Gaming PCs, built and looked after in our own workshop.',
    shop: 'Shop',
    pcs: 'Gaming PCs',
    components: 'Components',
    peripherals: 'Peripherals',
    contact: 'Contact',
    hours: 'Opening hours',
    weekdays: 'Monday to Friday',
    saturday: 'Saturday',
    sunday: 'Sunday',
    closed: 'closed',
  },
  notFound: { title: '404 Page Not Found', text: 'The address may be mistyped, or the page has moved.' },
  failed: {
    title: 'This page could not be loaded',
    text: 'Your cart and your orders are safe. Please try again in a moment.',
    retry: 'Try again',
  },
};

const ro: typeof en & { cartCount_few: string } = {
  skip: 'Sari la conținut',
  nav: {
    name: 'Principal',
    home: 'Acasă',
    products: 'Produse',
    cart: 'Coș',
    checkout: 'Finalizează comanda',
    language: 'Limba',
  },
  cartCount_one: 'Coș, {{count}} produs',
  cartCount_few: 'Coș, {{count}} produse',
  cartCount_other: 'Coș, {{count}} de produse',
  footer: {
    tagline: 'PC-uri de gaming, construite și îngrijite în atelierul nostru.',
    shop: 'Magazin',
    pcs: 'PC-uri de gaming',
    components: 'Componente',
    peripherals: 'Periferice',
    contact: 'Contact',
    hours: 'Program',
    weekdays: 'Luni–vineri',
    saturday: 'Sâmbătă',
    sunday: 'Duminică',
    closed: 'închis',
  },
  notFound: {
    title: '404 Pagina nu a fost găsită',
    text: 'Poate adresa este scrisă greșit sau pagina s-a mutat.',
  },
  failed: {
    title: 'Pagina nu s-a putut încărca',
    text: 'Coșul și comenzile tale sunt în siguranță. Încearcă din nou în câteva clipe.',
    retry: 'Încearcă din nou',
  },
};

export const texts = { ro, en };

declare module '@rigshop/shell-api' {
  interface Texts {
    shell: typeof en;
  }
}
