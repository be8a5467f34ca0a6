export interface DemoFirm {
  name: string;
  registerNumber: string;
  paysVat: boolean;
  state?: 'inactive' | 'struck_off';
  /** Street, number, details, locality, county's code and postcode, as ANAF spells them. */
  seat?: string[];
  domicile?: string[];
}

const ARAD = ['Str. Testelor', '9', '', 'Mun. Arad', 'AR', '310001'];

/** Invented, whoever may really have these codes. None is a common example, whose orders would change price once it was looked up. */
export const FIRMS: Record<string, DemoFirm> = {
  90000014: {
    name: 'EXEMPLU ŞTIINŢĂ ŞI JOCURI S.R.L.',
    registerNumber: 'J40/1234/2020',
    paysVat: true,
    seat: ['Bld. Exemplelor', '12', 'bl. A2, et. 3', 'Sector 3 Mun. Bucureşti', 'B', '30167'],
  },
  90000022: {
    name: 'ATELIERUL DE PROBĂ S.R.L.',
    registerNumber: 'J2024000001002',
    paysVat: false,
    seat: ['Str. Probelor', '4', '', 'Mun. Cluj-Napoca', 'CJ', '400114'],
  },
  90000030: {
    name: 'TITULAR DE PROBĂ PERSOANĂ FIZICĂ AUTORIZATĂ',
    registerNumber: 'F22/56/2021',
    paysVat: false,
    domicile: ['', '27', '', 'Sat Valea Adâncă Com. Miroslava', 'IS', ''],
  },
  90000049: {
    name: 'EXEMPLU INACTIV S.R.L.',
    registerNumber: 'J02/49/2012',
    paysVat: false,
    state: 'inactive',
    seat: ARAD,
  },
  90000057: {
    name: 'EXEMPLU RADIAT S.R.L.',
    registerNumber: 'J02/57/2009',
    paysVat: false,
    state: 'struck_off',
    seat: ARAD,
  },
  90000065: { name: 'ASOCIAŢIA FĂRĂ ADRESĂ', registerNumber: '', paysVat: false },
};

const PLACE_KEYS = [
  'denumire_Strada',
  'numar_Strada',
  'detalii_Adresa',
  'denumire_Localitate',
  'cod_JudetAuto',
  'cod_Postal',
];

function placeOf(prefix: string, parts: string[] = []): object {
  return Object.fromEntries(PLACE_KEYS.map((key, at) => [prefix + key, parts[at] ?? '']));
}

export function recordOf(cui: number, data: string, firm: DemoFirm): object {
  const { state, seat, domicile = seat } = firm;
  return {
    date_generale: {
      cui,
      data,
      denumire: firm.name,
      adresa: (domicile ?? []).filter(Boolean).join(', ').toUpperCase(),
      nrRegCom: firm.registerNumber,
      telefon: '',
      codPostal: domicile?.at(-1) ?? '',
      stare_inregistrare: `${state === 'struck_off' ? 'RADIERE' : 'INREGISTRAT'} din data 03.04.2024`,
      statusRO_e_Factura: false,
    },
    inregistrare_scop_Tva: { scpTVA: firm.paysVat },
    inregistrare_RTVAI: { statusTvaIncasare: false },
    stare_inactiv: { statusInactivi: state === 'inactive' },
    adresa_sediu_social: placeOf('s', seat),
    adresa_domiciliu_fiscal: placeOf('d', domicile),
  };
}
