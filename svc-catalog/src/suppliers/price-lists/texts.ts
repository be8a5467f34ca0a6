import { defineTexts } from '@rigshop/service-kit/texts';

const en = {
  rivals: 'These columns seem to hold the same thing: {{headings}}. Choose the one to read.',
  noCost: 'No column was recognised as the cost. Choose the one that holds it.',
  noCode: 'No column was recognised as the supplier’s code, the barcode or the maker’s code. Choose one.',
  moved: 'These columns have moved or been renamed since the last list: {{headings}}.',
  empty: 'The list has no row with a code and a cost that can be read.',
  cutOff: 'The file seems to be cut off: it stops in the middle of row {{row}}.',
  shrank: 'Offers that this list lacks, and that would stop counting: {{withdrawn}} of {{before}}.',
  otherCurrency:
    'Rows with a cost in {{other}}: {{some}} of {{rows}}. This supplier’s currency is {{currency}}; if that is wrong, change it in its details.',
  noteDisagrees:
    'Row {{row}} says “{{text}}”, which is not how the costs are being read. Check their currency and their VAT.',
  shifted:
    'Rows whose values do not fit their headings: {{some}} of {{rows}}, starting at row {{row}}. The columns may have shifted.',
  reused:
    'Known codes that now stand beside another product’s barcode: {{some}} of {{compared}}. The rows may have shifted.',
  leapt:
    'Costs that have at least doubled or halved: {{some}} of {{compared}}. The list may be in another currency, or its columns may have shifted.',
  drifted:
    'Costs that have moved by more than 12%: {{some}} of {{compared}}. Check the list’s currency, its VAT and which column is the cost.',
  implausible:
    'Costs that are under a quarter of your price, or over twice that price: {{some}} of {{priced}}. Check the list’s currency, and which column is the cost.',
  failed: 'The shop could not finish reading the list. It will try again.',
} as const;

const ro = {
  rivals: 'Aceste coloane par să conțină același lucru: {{headings}}. Alege-o pe cea care trebuie citită.',
  noCost: 'Nu a fost recunoscută coloana cu prețul de achiziție. Alege-o tu.',
  noCode:
    'Nu a fost recunoscută nicio coloană cu codul furnizorului, codul de bare sau codul de producător. Alege una.',
  moved: 'Față de lista anterioară, aceste coloane au fost mutate sau redenumite: {{headings}}.',
  empty: 'Lista nu are niciun rând cu un cod și un preț care să poată fi citite.',
  cutOff: 'Fișierul pare trunchiat: se oprește la mijlocul rândului {{row}}.',
  shrank: 'Oferte care lipsesc din această listă și ar fi retrase: {{withdrawn}} din {{before}}.',
  otherCurrency:
    'Rânduri cu prețul în {{other}}: {{some}} din {{rows}}. Moneda acestui furnizor este {{currency}}; dacă nu e corect, schimb-o în datele lui.',
  noteDisagrees:
    'Pe rândul {{row}} scrie „{{text}}”, dar prețurile sunt citite altfel. Verifică moneda și TVA-ul lor.',
  shifted:
    'Rânduri ale căror valori nu se potrivesc cu antetul: {{some}} din {{rows}}, începând cu rândul {{row}}. Coloanele ar putea fi decalate.',
  reused:
    'Coduri cunoscute care apar acum lângă codul de bare al altui produs: {{some}} din {{compared}}. Rândurile ar putea fi decalate.',
  leapt:
    'Prețuri care cel puțin s-au dublat sau s-au înjumătățit: {{some}} din {{compared}}. Lista ar putea fi în altă monedă sau cu coloanele decalate.',
  drifted:
    'Prețuri care s-au schimbat cu peste 12%: {{some}} din {{compared}}. Verifică moneda listei, TVA-ul și coloana cu prețul de achiziție.',
  implausible:
    'Prețuri sub un sfert din prețul tău de vânzare sau peste dublul lui: {{some}} din {{priced}}. Verifică moneda listei și coloana cu prețul de achiziție.',
  failed: 'Magazinul nu a putut termina de citit lista. Va încerca din nou.',
} as const;

export const listTexts = defineTexts({ en, ro });
