import { defineTexts } from '@rigshop/service-kit/texts';

/** In a note about a cell, `a` is its column's heading and `b` its value. */
const en = {
  exported: {
    file: 'products',
    published: 'published',
    draft: 'draft',
    archived: 'archived',
    true: 'yes',
    false: 'no',
  },
  notes: {
    misaligned:
      'The row has more cells than the header. Put quotation marks around a text or a price that holds the separator.',
    not_an_amount:
      'In {{a}}, "{{b}}" is not a price in lei from 0.01 to 10,000,000 with at most two decimals.',
    ambiguous_number:
      'In {{a}}, "{{b}}" is ambiguous: the mark may group thousands or start decimals. Write it without a thousands mark, or say which mark the file uses.',
    not_a_count: 'In {{a}}, "{{b}}" is not a whole number from 0 to 1,000,000.',
    not_a_period:
      'In {{a}}, "{{b}}" is not a clear period of up to ten years. Write it as 24 months or 2 years.',
    not_yes_or_no: 'In {{a}}, "{{b}}" is neither yes nor no.',
    not_a_status: 'In {{a}}, "{{b}}" is not one of published, draft and archived.',
    not_a_date: 'In {{a}}, "{{b}}" is not a date such as 2027-01-31.',
    not_attributes: 'In {{a}}, "{{b}}" is not a part\'s attributes as the export writes them.',
    too_long: 'The text in {{a}} is longer than {{b}} characters.',
    mangled_sku:
      'In {{a}}, "{{b}}" is a long code that the spreadsheet has rounded. Format the column as text, and enter it again.',
    sku_changed:
      'The SKU "{{a}}" may be "{{b}}", as a spreadsheet changes it, but the name differs. Format the column as text, and enter the code again. If this is another product, add it by hand.',
    foreign_currency: 'The price is in {{a}}. Give it in lei.',
    price_without_vat: 'The file says that this price is without VAT. Give the price that the buyer pays.',
    no_cost: 'The row has no cost.',
    no_code: "The row has no code, barcode or maker's code.",
    unreadable_cost: 'In {{a}}, "{{b}}" is not a cost.',
    not_a_currency: 'In {{a}}, "{{b}}" is not a currency.',
    not_stock: 'In {{a}}, "{{b}}" is neither a number of units nor a known word for stock.',
    not_a_lead_time: 'In {{a}}, "{{b}}" is not a clear time, so the usual one of the supplier counts.',
    other_currency: "The cost is in {{a}}, and the supplier's currency is {{b}}.",
    repeated_code: 'The code "{{a}}" is in several rows, with different costs or for different products.',
    cut_row: 'The file ends before this row does.',
    spreadsheet_error: 'In {{a}}, a formula has failed with {{b}}.',
    no_name: 'A new product needs a name.',
    no_price: 'The product "{{a}}" is new, so it needs a price.',
    no_maker: "The maker's details were left out, since the row does not name the maker.",
    repeated: 'The product "{{a}}" is already in row {{b}}. Give each product its own SKU.',
    sku_taken: 'Another product has the SKU "{{a}}".',
    ambiguous_name: 'Several products are called "{{a}}". Add the SKU of the one that you mean.',
    too_many_categories: 'There is no room for the category "{{a}}".',
    column_not_read: 'These columns were not read: {{a}}.',
    sheet_not_read: 'These sheets were not read: {{a}}.',
    not_a_product: 'The row "{{a}}" is a total, a group or a gift card, so it was passed over.',
    no_variants: 'The file has none of the variants of "{{a}}", so it was passed over.',
    sold_elsewhere: 'The product "{{a}}" only linked to another shop, so it is a draft.',
    sku_left_out: 'The SKU "{{a}}" is another product\'s, so this one does not get it.',
    stock_unknown: 'The file does not say how many of "{{a}}" there are, so its stock counts as 0.',
    stock_negative: 'The stock of {{a}} counts as 0.',
    short_of_orders: 'The count is {{a}}, but open orders hold {{b}}.',
    not_a_weight:
      'In {{a}}, "{{b}}" is not a clear weight of up to 200 kg, so it was left out. Write it as 1.2 kg or 850 g.',
    weight_without_unit:
      'In {{a}}, "{{b}}" may be kilograms or grams, so it was left out. Write the unit in the cell, or in the heading: Weight (kg) or Weight (g).',
    not_a_size:
      'In {{a}}, "{{b}}" is not a clear size, so the size was left out. Write a side as 45 cm or 450 mm, up to 400 cm, and all three as 45 x 20 x 48 cm.',
    size_without_unit:
      'In {{a}}, "{{b}}" may not be in centimetres, so the size was left out. Write the unit in the cell, or in the heading: (cm) or (mm).',
    not_a_gtin:
      'In {{a}}, "{{b}}" is not a barcode of 8, 12, 13 or 14 digits with a right check digit, so it was left out.',
    mangled_gtin:
      'In {{a}}, "{{b}}" is a barcode that the spreadsheet has rounded, so it was left out. Format the column as text, and enter it again.',
    gtin_zeros: 'The barcode "{{a}}" was read as {{b}}, since spreadsheets drop the zeros in front.',
    not_a_stamp:
      'In {{a}}, "{{b}}" is not an amount of up to 500 lei with at most two decimals, so the green stamp was left out.',
    not_a_choice: 'In {{a}}, "{{b}}" is not yes, no or automatic, so it was left out.',
    not_a_maker_code:
      'In {{a}}, "{{b}}" is longer than 60 characters or was spoilt by the spreadsheet, so the maker\'s code was left out.',
    not_a_cost: 'In {{a}}, "{{b}}" is not an amount in lei of up to 10,000,000, so the cost was left out.',
    foreign_cost: 'The cost is in {{a}}, so it was left out. Give it in lei, without VAT.',
    cost_above_price: 'The cost of {{a}} is above the price of {{b}}.',
    cost_kept: 'Goods receipts give a cost of {{a}}, which stays. The file says {{b}}.',
    cost_not_shown: '"{{a}}" would show shoppers what you paid, so it did not become a specification.',
    shortened: 'The text in {{a}} was shortened.',
    lost_letters:
      'In "{{a}}", a question mark seems to stand for ș or ț. Save the file as CSV UTF-8 to keep them.',
    specification_left_out:
      'The specification "{{a}}" was left out. A product has up to 50, as "name: value", of 40 and 200 characters.',
    image_left_out:
      'The image "{{a}}" was left out. A product has up to 20, each a web address or an image of this shop.',
    changes_demo: 'The row changes the demo product "{{a}}", which becomes your own.',
  },
} as const;

const ro = {
  exported: {
    file: 'produse',
    published: 'publicat',
    draft: 'ciornă',
    archived: 'arhivat',
    true: 'da',
    false: 'nu',
  },
  notes: {
    misaligned:
      'Rândul are mai multe celule decât antetul. Pune între ghilimele textul sau prețul care conține separatorul.',
    not_an_amount:
      'În coloana {{a}}, „{{b}}” nu este un preț în lei între 0,01 și 10.000.000, cu cel mult două zecimale.',
    ambiguous_number:
      'În coloana {{a}}, „{{b}}” este ambiguu: semnul poate despărți miile sau zecimalele. Scrie numărul fără separator de mii ori spune ce separator folosește fișierul.',
    not_a_count: 'În coloana {{a}}, „{{b}}” nu este un număr întreg între 0 și 1.000.000.',
    not_a_period:
      'În coloana {{a}}, „{{b}}” nu este o perioadă clară, de cel mult zece ani. Scrie, de exemplu, 24 de luni sau 2 ani.',
    not_yes_or_no: 'În coloana {{a}}, „{{b}}” nu este nici da, nici nu.',
    not_a_status: 'În coloana {{a}}, „{{b}}” nu este publicat, ciornă sau arhivat.',
    not_a_date: 'În coloana {{a}}, „{{b}}” nu este o dată de forma 2027-01-31.',
    not_attributes: 'În coloana {{a}}, „{{b}}” nu are forma în care exportul scrie atributele unei piese.',
    too_long: 'Textul din coloana {{a}} depășește limita de caractere, care este {{b}}.',
    mangled_sku:
      'În coloana {{a}}, „{{b}}” este un cod lung pe care Excel l-a rotunjit. Formatează coloana ca text și scrie-l din nou.',
    sku_changed:
      'Codul „{{a}}” poate fi „{{b}}”, schimbat de Excel, dar denumirea diferă. Formatează coloana ca text și scrie codul din nou. Dacă este alt produs, adaugă-l manual.',
    foreign_currency: 'Prețul este în {{a}}. Scrie-l în lei.',
    price_without_vat:
      'Fișierul spune că prețul este fără TVA. Scrie prețul pe care îl plătește cumpărătorul.',
    no_cost: 'Rândul nu are preț.',
    no_code: 'Rândul nu are cod, cod de bare sau cod de producător.',
    unreadable_cost: 'În {{a}}, „{{b}}” nu este un preț.',
    not_a_currency: 'În {{a}}, „{{b}}” nu este o monedă.',
    not_stock: 'În {{a}}, „{{b}}” nu este nici un număr de bucăți, nici o stare de stoc cunoscută.',
    not_a_lead_time: 'În {{a}}, „{{b}}” nu este un termen clar, așa că rămâne cel obișnuit al furnizorului.',
    other_currency: 'Prețul este în {{a}}, iar moneda furnizorului este {{b}}.',
    repeated_code:
      'Codul „{{a}}” apare pe mai multe rânduri, cu prețuri diferite sau pentru produse diferite.',
    cut_row: 'Fișierul se termină înainte de sfârșitul acestui rând.',
    spreadsheet_error: 'În coloana {{a}}, o formulă a dat eroarea {{b}}.',
    no_name: 'Un produs nou are nevoie de o denumire.',
    no_price: 'Produsul „{{a}}” este nou, așa că are nevoie de un preț.',
    no_maker: 'Datele producătorului au fost omise, pentru că rândul nu îi conține numele.',
    repeated: 'Produsul „{{a}}” apare deja pe rândul {{b}}. Dă fiecărui produs alt cod.',
    sku_taken: 'Alt produs are deja codul „{{a}}”.',
    ambiguous_name: 'Mai multe produse se numesc „{{a}}”. Adaugă codul celui la care te referi.',
    too_many_categories: 'Nu mai este loc pentru categoria „{{a}}”.',
    column_not_read: 'Aceste coloane nu au fost citite: {{a}}.',
    sheet_not_read: 'Aceste foi nu au fost citite: {{a}}.',
    not_a_product: 'Rândul „{{a}}” este un total, un grup sau un card cadou, așa că a fost sărit.',
    no_variants: 'Fișierul nu conține nicio variantă a produsului „{{a}}”, așa că a fost sărit.',
    sold_elsewhere: 'Produsul „{{a}}” doar trimitea la alt magazin, așa că este ciornă.',
    sku_left_out: 'Codul „{{a}}” este al altui produs, așa că acesta nu îl primește.',
    stock_unknown: 'Fișierul nu spune câte bucăți sunt din „{{a}}”, așa că stocul este socotit 0.',
    stock_negative: 'Stocul de {{a}} este socotit 0.',
    short_of_orders: 'S-au numărat {{a}}, dar comenzile deschise au rezervat {{b}}.',
    not_a_weight:
      'În coloana {{a}}, „{{b}}” nu este o greutate clară, de cel mult 200 kg, așa că a fost omisă. Scrie, de exemplu, 1,2 kg sau 850 g.',
    weight_without_unit:
      'În coloana {{a}}, „{{b}}” poate fi în kilograme sau în grame, așa că greutatea a fost omisă. Scrie unitatea în celulă sau în antet: Greutate (kg) ori Greutate (g).',
    not_a_size:
      'În coloana {{a}}, „{{b}}” nu este o dimensiune clară, așa că dimensiunile au fost omise. Scrie o latură ca 45 cm sau 450 mm, până la 400 cm, iar pe toate trei ca 45 x 20 x 48 cm.',
    size_without_unit:
      'În coloana {{a}}, „{{b}}” poate să nu fie în centimetri, așa că dimensiunile au fost omise. Scrie unitatea în celulă sau în antet: (cm) ori (mm).',
    not_a_gtin:
      'În coloana {{a}}, „{{b}}” nu este un cod de bare de 8, 12, 13 sau 14 cifre cu cifra de control corectă, așa că a fost omis.',
    mangled_gtin:
      'În coloana {{a}}, „{{b}}” este un cod de bare pe care Excel l-a rotunjit, așa că a fost omis. Formatează coloana ca text și scrie-l din nou.',
    gtin_zeros: 'Codul de bare „{{a}}” a fost citit ca {{b}}, pentru că Excel șterge zerourile din față.',
    not_a_stamp:
      'În coloana {{a}}, „{{b}}” nu este o sumă de cel mult 500 de lei, cu cel mult două zecimale, așa că timbrul verde a fost omis.',
    not_a_choice: 'În coloana {{a}}, „{{b}}” nu este da, nu sau automat, așa că valoarea a fost omisă.',
    not_a_maker_code:
      'În coloana {{a}}, „{{b}}” depășește 60 de caractere sau a fost stricat de Excel, așa că a fost omis codul de producător.',
    not_a_cost:
      'În coloana {{a}}, „{{b}}” nu este o sumă în lei de cel mult 10.000.000, așa că a fost omis costul.',
    foreign_cost: 'Costul este în {{a}}, așa că a fost omis. Scrie-l în lei, fără TVA.',
    cost_above_price: 'Costul de {{a}} depășește prețul de {{b}}.',
    cost_kept: 'Din recepții rezultă un cost de {{a}}, care rămâne. În fișier scrie {{b}}.',
    cost_not_shown: '„{{a}}” le-ar arăta clienților cât ai plătit, așa că nu a devenit specificație.',
    shortened: 'Textul din coloana {{a}} a fost scurtat.',
    lost_letters:
      'În „{{a}}”, semnul întrebării pare să țină locul lui ș sau ț. Salvează fișierul ca CSV UTF-8 ca să le păstrezi.',
    specification_left_out:
      'Specificația „{{a}}” a fost omisă. Un produs are cel mult 50, de forma „nume: valoare”, cu 40 și 200 de caractere.',
    image_left_out:
      'Imaginea „{{a}}” a fost omisă. Un produs are cel mult 20, date ca adrese web sau ca imagini din acest magazin.',
    changes_demo: 'Rândul modifică produsul demo „{{a}}”, care devine produsul tău.',
  },
} as const;

export type NoteCode = keyof typeof en.notes;

export const importTexts = defineTexts({ en, ro });
