import type { RowNote } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';

type Wording = (a: string, b: string) => Record<Language, string>;

/** Of a cell, `a` is its column's heading and `b` its value. */
const WORDINGS = {
  misaligned: () => ({
    en: 'The row has more cells than the header. Put quotation marks around a text or a price that holds the separator.',
    ro: 'Rândul are mai multe celule decât antetul. Pune între ghilimele textul sau prețul care conține separatorul.',
  }),
  not_an_amount: (a, b) => ({
    en: `In ${a}, "${b}" is not a price in lei from 0.01 to 10,000,000 with at most two decimals.`,
    ro: `În coloana ${a}, „${b}” nu este un preț în lei între 0,01 și 10.000.000, cu cel mult două zecimale.`,
  }),
  ambiguous_number: (a, b) => ({
    en: `In ${a}, "${b}" is ambiguous: the mark may group thousands or start decimals. Write it without a thousands mark, or say which mark the file uses.`,
    ro: `În coloana ${a}, „${b}” este ambiguu: semnul poate despărți miile sau zecimalele. Scrie numărul fără separator de mii ori spune ce separator folosește fișierul.`,
  }),
  not_a_count: (a, b) => ({
    en: `In ${a}, "${b}" is not a whole number from 0 to 1,000,000.`,
    ro: `În coloana ${a}, „${b}” nu este un număr întreg între 0 și 1.000.000.`,
  }),
  not_a_period: (a, b) => ({
    en: `In ${a}, "${b}" is not a clear period of up to ten years. Write it as 24 months or 2 years.`,
    ro: `În coloana ${a}, „${b}” nu este o perioadă clară, de cel mult zece ani. Scrie, de exemplu, 24 de luni sau 2 ani.`,
  }),
  not_yes_or_no: (a, b) => ({
    en: `In ${a}, "${b}" is neither yes nor no.`,
    ro: `În coloana ${a}, „${b}” nu este nici da, nici nu.`,
  }),
  not_a_status: (a, b) => ({
    en: `In ${a}, "${b}" is not one of published, draft and archived.`,
    ro: `În coloana ${a}, „${b}” nu este publicat, ciornă sau arhivat.`,
  }),
  not_a_date: (a, b) => ({
    en: `In ${a}, "${b}" is not a date such as 2027-01-31.`,
    ro: `În coloana ${a}, „${b}” nu este o dată de forma 2027-01-31.`,
  }),
  not_attributes: (a, b) => ({
    en: `In ${a}, "${b}" is not a part's attributes as the export writes them.`,
    ro: `În coloana ${a}, „${b}” nu are forma în care exportul scrie atributele unei piese.`,
  }),
  too_long: (a, b) => ({
    en: `The text in ${a} is longer than ${b} characters.`,
    ro: `Textul din coloana ${a} depășește limita de caractere, care este ${b}.`,
  }),
  mangled_sku: (a, b) => ({
    en: `In ${a}, "${b}" is a long code that the spreadsheet has rounded. Format the column as text, and enter it again.`,
    ro: `În coloana ${a}, „${b}” este un cod lung pe care Excel l-a rotunjit. Formatează coloana ca text și scrie-l din nou.`,
  }),
  sku_changed: (a, b) => ({
    en: `The SKU "${a}" may be "${b}", as a spreadsheet changes it, but the name differs. Format the column as text, and enter the code again. If this is another product, add it by hand.`,
    ro: `Codul „${a}” poate fi „${b}”, schimbat de Excel, dar denumirea diferă. Formatează coloana ca text și scrie codul din nou. Dacă este alt produs, adaugă-l manual.`,
  }),
  foreign_currency: (a) => ({
    en: `The price is in ${a}. Give it in lei.`,
    ro: `Prețul este în ${a}. Scrie-l în lei.`,
  }),
  price_without_vat: () => ({
    en: 'The file says that this price is without VAT. Give the price that the buyer pays.',
    ro: 'Fișierul spune că prețul este fără TVA. Scrie prețul pe care îl plătește cumpărătorul.',
  }),
  spreadsheet_error: (a, b) => ({
    en: `In ${a}, a formula has failed with ${b}.`,
    ro: `În coloana ${a}, o formulă a dat eroarea ${b}.`,
  }),
  no_name: () => ({ en: 'A new product needs a name.', ro: 'Un produs nou are nevoie de o denumire.' }),
  no_price: (a) => ({
    en: `The product "${a}" is new, so it needs a price.`,
    ro: `Produsul „${a}” este nou, așa că are nevoie de un preț.`,
  }),
  no_maker: () => ({
    en: "The maker's details were left out, since the row does not name the maker.",
    ro: 'Datele producătorului au fost omise, pentru că rândul nu îi conține numele.',
  }),
  repeated: (a, b) => ({
    en: `The product "${a}" is already in row ${b}. Give each product its own SKU.`,
    ro: `Produsul „${a}” apare deja pe rândul ${b}. Dă fiecărui produs alt cod.`,
  }),
  sku_taken: (a) => ({ en: `Another product has the SKU "${a}".`, ro: `Alt produs are deja codul „${a}”.` }),
  ambiguous_name: (a) => ({
    en: `Several products are called "${a}". Add the SKU of the one that you mean.`,
    ro: `Mai multe produse se numesc „${a}”. Adaugă codul celui la care te referi.`,
  }),
  too_many_categories: (a) => ({
    en: `There is no room for the category "${a}".`,
    ro: `Nu mai este loc pentru categoria „${a}”.`,
  }),

  column_not_read: (a) => ({
    en: `These columns were not read: ${a}.`,
    ro: `Aceste coloane nu au fost citite: ${a}.`,
  }),
  sheet_not_read: (a) => ({
    en: `These sheets were not read: ${a}.`,
    ro: `Aceste foi nu au fost citite: ${a}.`,
  }),
  not_a_product: (a) => ({
    en: `The row "${a}" is a total, a group or a gift card, so it was passed over.`,
    ro: `Rândul „${a}” este un total, un grup sau un card cadou, așa că a fost sărit.`,
  }),
  no_variants: (a) => ({
    en: `The file has none of the variants of "${a}", so it was passed over.`,
    ro: `Fișierul nu conține nicio variantă a produsului „${a}”, așa că a fost sărit.`,
  }),
  sold_elsewhere: (a) => ({
    en: `The product "${a}" only linked to another shop, so it is a draft.`,
    ro: `Produsul „${a}” doar trimitea la alt magazin, așa că este ciornă.`,
  }),
  sku_left_out: (a) => ({
    en: `The SKU "${a}" is another product's, so this one does not get it.`,
    ro: `Codul „${a}” este al altui produs, așa că acesta nu îl primește.`,
  }),
  stock_unknown: (a) => ({
    en: `The file does not say how many of "${a}" there are, so its stock counts as 0.`,
    ro: `Fișierul nu spune câte bucăți sunt din „${a}”, așa că stocul este socotit 0.`,
  }),
  stock_negative: (a) => ({ en: `The stock of ${a} counts as 0.`, ro: `Stocul de ${a} este socotit 0.` }),
  short_of_orders: (a, b) => ({
    en: `The count is ${a}, but open orders hold ${b}.`,
    ro: `S-au numărat ${a}, dar comenzile deschise au rezervat ${b}.`,
  }),
  shortened: (a) => ({
    en: `The text in ${a} was shortened.`,
    ro: `Textul din coloana ${a} a fost scurtat.`,
  }),
  lost_letters: (a) => ({
    en: `In "${a}", a question mark seems to stand for ș or ț. Save the file as CSV UTF-8 to keep them.`,
    ro: `În „${a}”, semnul întrebării pare să țină locul lui ș sau ț. Salvează fișierul ca CSV UTF-8 ca să le păstrezi.`,
  }),
  specification_left_out: (a) => ({
    en: `The specification "${a}" was left out. A product has up to 50, as "name: value", of 40 and 200 characters.`,
    ro: `Specificația „${a}” a fost omisă. Un produs are cel mult 50, de forma „nume: valoare”, cu 40 și 200 de caractere.`,
  }),
  image_left_out: (a) => ({
    en: `The image "${a}" was left out. A product has up to 20, each a web address or an image of this shop.`,
    ro: `Imaginea „${a}” a fost omisă. Un produs are cel mult 20, date ca adrese web sau ca imagini din acest magazin.`,
  }),
  changes_demo: (a) => ({
    en: `The row changes the demo product "${a}", which becomes your own.`,
    ro: `Rândul modifică produsul demo „${a}”, care devine produsul tău.`,
  }),
} satisfies Record<string, Wording>;

export type NoteCode = keyof typeof WORDINGS;
export type Note = [code: NoteCode, a?: string, b?: string];

export type Warn = (...note: Note) => void;

export interface LineNote {
  line: number;
  note: Note;
}

/** Leaves a row out, with its one error. */
export class RowFault extends Error {
  readonly note: Note;

  constructor(...note: Note) {
    super(note[0]);
    this.note = note;
  }
}

/** What is said about a file's rows, gathered as it is read. */
export class Notes {
  readonly errors: LineNote[] = [];
  readonly warnings: LineNote[] = [];

  warn(line: number, ...note: Note): void {
    this.warnings.push({ line, note });
  }

  /** Does one row's work, and gives nothing where that finds a fault. */
  async attempt<T>(line: number, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      this.errors.push({ line, note: error.note });
      return undefined;
    }
  }
}

function brief(text = '', limit = 100): string {
  return (text.length > limit ? `${text.slice(0, limit).toWellFormed()}…` : text).replace(/\s+/g, ' ');
}

export function worded(notes: LineNote[], language: Language): RowNote[] {
  return notes
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, note: [code, a, b] }) => ({
      row: line,
      code,
      message: (WORDINGS[code] as Wording)(brief(a, code === 'column_not_read' ? 500 : 100), brief(b))[
        language
      ],
    }));
}
