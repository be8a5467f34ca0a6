import { BUCHAREST, COUNTIES } from '@rigshop/romania/counties';

/** Each county's seat comes first, then its other towns, and after the bar some villages. As in the couriers' lists, with no diacritics. */
const BY_COUNTY: Record<string, string> = {
  AB: 'Alba Iulia,Aiud,Blaj,Sebes,Abrud,Baia de Aries,Campeni,Cugir,Ocna Mures,Teius,Zlatna|Ciugud,Poiana,Poiana',
  AR: 'Arad,Chisineu-Cris,Curtici,Ineu,Lipova,Nadlac,Pancota,Pecica,Santana,Sebis|Vladimirescu',
  AG: 'Pitesti,Campulung,Curtea de Arges,Costesti,Mioveni,Stefanesti,Topoloveni|Bascov,Bradu,Valea Mare,Valea Mare',
  BC: 'Bacau,Moinesti,Onesti,Buhusi,Comanesti,Darmanesti,Slanic-Moldova,Targu Ocna|Margineni,Poiana',
  BH: 'Oradea,Beius,Marghita,Salonta,Alesd,Nucet,Sacueni,Stei,Valea lui Mihai,Vascau|Sanmartin',
  BN: 'Bistrita,Beclean,Nasaud,Sangeorz-Bai',
  BT: 'Botosani,Dorohoi,Bucecea,Darabani,Flamanzi,Saveni,Stefanesti',
  BV: 'Brasov,Codlea,Fagaras,Sacele,Ghimbav,Predeal,Rasnov,Rupea,Victoria,Zarnesti|Bran,Cristian,Sanpetru',
  BR: 'Braila,Faurei,Ianca,Insuratei',
  B: 'Sectorul 1,Sectorul 2,Sectorul 3,Sectorul 4,Sectorul 5,Sectorul 6',
  BZ: 'Buzau,Ramnicu Sarat,Nehoiu,Patarlagele,Pogoanele|Maracineni',
  CS: 'Resita,Caransebes,Anina,Baile Herculane,Bocsa,Moldova Noua,Oravita,Otelu Rosu',
  CL: 'Calarasi,Oltenita,Budesti,Fundulea,Lehliu Gara',
  CJ: 'Cluj-Napoca,Campia Turzii,Dej,Gherla,Turda,Huedin|Apahida,Baciu,Floresti,Gilau',
  CT: 'Constanta,Mangalia,Medgidia,Cernavoda,Eforie,Harsova,Murfatlar,Navodari,Negru Voda,Ovidiu,Techirghiol|Cumpana,Valu lui Traian',
  CV: 'Sfantu Gheorghe,Targu Secuiesc,Baraolt,Covasna,Intorsura Buzaului',
  DB: 'Targoviste,Moreni,Fieni,Gaesti,Pucioasa,Racari,Titu|Crevedia',
  DJ: 'Craiova,Bailesti,Calafat,Bechet,Dabuleni,Filiasi,Segarcea|Carcea',
  GL: 'Galati,Tecuci,Beresti,Targu Bujor|Vanatori',
  GR: 'Giurgiu,Bolintin-Vale,Mihailesti',
  GJ: 'Targu Jiu,Motru,Bumbesti-Jiu,Novaci,Rovinari,Targu Carbunesti,Ticleni,Tismana,Turceni',
  HR: 'Miercurea Ciuc,Gheorgheni,Odorheiu Secuiesc,Toplita,Baile Tusnad,Balan,Borsec,Cristuru Secuiesc,Vlahita|Praid',
  HD: 'Deva,Brad,Hunedoara,Lupeni,Orastie,Petrosani,Vulcan,Aninoasa,Calan,Geoagiu,Hateg,Petrila,Simeria,Uricani',
  IL: 'Slobozia,Fetesti,Urziceni,Amara,Cazanesti,Fierbinti-Targ,Tandarei',
  IS: 'Iasi,Pascani,Harlau,Podu Iloaiei,Targu Frumos|Miroslava,Valea Lupului,Slobozia,Slobozia,Vanatori',
  IF: 'Buftea,Bragadiru,Chitila,Magurele,Otopeni,Pantelimon,Popesti-Leordeni,Voluntari|Chiajna,Corbeanca,Dobroesti,Mogosoaia,Snagov,Tunari',
  MM: 'Baia Mare,Sighetu Marmatiei,Baia Sprie,Borsa,Cavnic,Dragomiresti,Salistea de Sus,Seini,Somcuta Mare,Targu Lapus,Tautii-Magheraus,Ulmeni,Viseu de Sus',
  MH: 'Drobeta-Turnu Severin,Orsova,Baia de Arama,Strehaia,Vanju Mare',
  MS: 'Targu Mures,Reghin,Sighisoara,Tarnaveni,Iernut,Ludus,Miercurea Nirajului,Sangeorgiu de Padure,Sarmasu,Sovata,Ungheni',
  NT: 'Piatra Neamt,Roman,Bicaz,Roznov,Targu Neamt',
  OT: 'Slatina,Caracal,Bals,Corabia,Draganesti-Olt,Piatra-Olt,Potcoava,Scornicesti',
  PH: 'Ploiesti,Campina,Azuga,Baicoi,Boldesti-Scaeni,Breaza,Busteni,Comarnic,Mizil,Plopeni,Sinaia,Slanic,Urlati,Valenii de Munte|Blejoi,Floresti',
  SM: 'Satu Mare,Carei,Ardud,Livada,Negresti-Oas,Tasnad',
  SJ: 'Zalau,Cehu Silvaniei,Jibou,Simleu Silvaniei',
  SB: 'Sibiu,Medias,Agnita,Avrig,Cisnadie,Copsa Mica,Dumbraveni,Miercurea Sibiului,Ocna Sibiului,Saliste,Talmaciu|Cristian,Selimbar',
  SV: 'Suceava,Campulung Moldovenesc,Falticeni,Radauti,Vatra Dornei,Brosteni,Cajvana,Dolhasca,Frasin,Gura Humorului,Liteni,Milisauti,Salcea,Siret,Solca,Vicovu de Sus|Scheia',
  TR: 'Alexandria,Rosiori de Vede,Turnu Magurele,Videle,Zimnicea',
  TM: 'Timisoara,Lugoj,Buzias,Ciacova,Deta,Faget,Gataia,Jimbolia,Recas,Sannicolau Mare|Dumbravita,Giroc,Mosnita Noua',
  TL: 'Tulcea,Babadag,Isaccea,Macin,Sulina|Sfantu Gheorghe',
  VS: 'Vaslui,Barlad,Husi,Murgeni,Negresti',
  VL: 'Ramnicu Valcea,Dragasani,Babeni,Baile Govora,Baile Olanesti,Balcesti,Berbesti,Brezoi,Calimanesti,Horezu,Ocnele Mari',
  VN: 'Focsani,Adjud,Marasesti,Odobesti,Panciu|Vanatori',
};

export interface County {
  id: number;
  code: string;
  name: string;
}

/** Its id and its postcode are invented. */
export interface Place {
  id: number;
  name: string;
  county: County;
  postcode: string;
  kind: 'seat' | 'town' | 'village';
}

export const COUNTY_LIST: County[] = Object.entries(COUNTIES).map(([code, name], at) => ({
  id: at + 1,
  code,
  name: name.normalize('NFD').replace(/\p{M}/gu, ''),
}));

export const PLACES: Place[] = COUNTY_LIST.flatMap((county) => {
  const [towns = [], villages = []] = (BY_COUNTY[county.code] ?? '')
    .split('|')
    .map((list) => list.split(','));
  return [...towns, ...villages].map((name, at): Place => {
    const isSeat = at === 0 || county.code === BUCHAREST;
    const id = county.id * 100 + at;
    const kind = isSeat ? 'seat' : at < towns.length ? 'town' : 'village';
    return { id, name, county, kind, postcode: `${String(id).padStart(4, '0')}00` };
  });
});
