import type { Topic } from '../shop/policies';

/** Patterns over folded words with single spaces between them. `*` stands for any ending, and `~` for up to three words. */
export function anyOf(...lists: string[]): RegExp {
  const source = lists.join('|').replaceAll('*', '\\w*').replaceAll(' ~ ', '(?: \\w+){0,3} ');
  return new RegExp(`\\b(?:${source})\\b`);
}

/** By the catalogue's own slugs. The first one named in a question is what it is about. */
export const CATEGORY_WORDS: Record<string, RegExp> = {
  'graphics-cards': anyOf('plac[ai]* (?:video|grafic*)|(?:graphics?|video|gfx) ?cards?|gpus?|gpu ul'),
  motherboards: anyOf('plac[ai]* de baza|motherboards?|mainboards?|mobos?|boards?'),
  processors: anyOf('proceso*|processors?|cpus?'),
  memory: anyOf('memori*|memory|rami?'),
  storage: anyOf('ssd*|hdd*|hard ?dis[ck]*|hard drives?|hard(?:ul|uri)|stocare|storage|drives?'),
  'power-supplies': anyOf('surs[ae]*(?: de alimentare)?|power suppl*|psus?'),
  cases: anyOf('carcas*|(?:pc |computer )?(?<!in )cases?'),
  cooling: anyOf('(?:cpu )?cooler*(?! master)|racitor*|racire|cooling|watercool*'),
  monitors: anyOf('monito*|ecran*|displays?|screens?'),
  keyboards: anyOf('tastatur*|keyboards?'),
  mice: anyOf('mous*|maus*|mice'),
  headsets: anyOf('cast[ie]|castile|casca|headsets?|headphones?|earphones?'),
  'gaming-pcs': anyOf(
    'pcs?|calculato*|computer*|desktop*|sistem*|systems?|unitate|rigs?|prebuilts?|pre built|machine|(?<!mid |full |mini )towers?(?! case| cooler)',
  ),
};

export const TOPIC_WORDS: Record<Topic, RegExp> = {
  returns: anyOf(
    'retur*|refund*|banii inapoi|money back|(?:send|give|bring|take) ~ back|(?:trimit|dau|da|aduc)* ~ inapoi|razgand*|change* my mind|withdraw*|retrag*|rambursar*',
    'renunt*|inapoi(?:a|ez)|restitui*|cooling off|exchang*|schimb* ~ produs*|(?:alt|wrong) (?:produs|product|item)|nu (?:mi|imi) place|don t like',
  ),
  warranty: anyOf('garanti*|warrant*|guarantee*|covered|acoperit*'),
  payment: anyOf(
    'plat[aiei]|plat(?:esc|este|im|it|ii|ile)|achit*|ramburs|in rate|cardul|cu card|cash|numerar|transfer bancar|netopia|paypal|revolut|google pay|pay|paying|payments?|instal+ments?|(?:credit|debit|by|take|accept) cards?|bank transfer|financing',
    'ban(?:i|ii) ~ (?:curier*|livrare|primire)|pos|wire transfer|visa|mastercard|apple pay|(?:accept*|take) ~ (?:bitcoin|cr[iy]pto*|card*)|virament*|ordin de plata|iban|rate (?:fara|lunare)',
  ),
  delivery: anyOf(
    'livr*|transport*|curier*|expedi*|trimiteti|ridic*|ajung*(?! (?:\\w+ )?(?:la \\d|pentru))|deliver*|ship*|courier*|postage|pick ~ up|pickup|arrive*',
    '(?:cand|cat timp|cate zile|repede) ~ prim(?:esc|i)|(?:iau|lua) ~ (?:personal|din magazin|de la voi)|expres*|trimit(?:e|ere*)|easybox*|locker*|(?:you|to) (?:send|post)|dispatch*|(?:when|soon|fast|quickly|days) ~ (?:get|receive) (?:it|my|the)|collect*',
    'if i order|daca (?:\\w+ )?comand|when (?:will|would) it (?:be|come|get)|how long ~ (?:to get|to reach|get here)|(?:cand|cate zile|cat timp) ~ vine|sameday|cargus|dpd|abroad|strainatate',
  ),
  hours: anyOf(
    'program(?:ul)?|orar*|deschi[sd]*|inchi(?:s|si|deti)|lucrati|la ce ora|hours|open|opening|closed?|closing time|what time',
    '(?:pana )?la cat|weekend*|(?:sambata|duminica)$|weekdays?|\\d+ ?[ap]m|(?:la|dupa|pana la) ora|(?:drop|come|stop) by|(?:pot|sa) trec(?:e)? pe la|how (?:late|early)|are you (?:in|working|there)|(?:saturday|sunday)s?$',
  ),
  contact: anyOf(
    'strada|street|directions|showroom*|(?:cum ajung|in ce (?:oras|sector|zona))|magazin fizic|physical (?:shop|store)|adresa|unde (?:sunteti|va|e magazinul|este magazinul|se afla)|telefon(?:ul|ic)?|contact*|sediu*|locati*|operator*|un om|o persoana|address|where(?:abouts)? (?:\\w+ ){0,4}(?:shop|store|based)|where (?:are you|r u)|unde ~ (?:magazin*|aflati|gasesc pe voi)|(?:talk|speak) (?:to|with) (?:some*|staff)|vorb* cu cineva|located|phone|e ?mail|human|(?:real|a) person|(?:call|reach|find|visit) you|whatsapp|va (?:pot )?suna?',
  ),
};

export const ASK_WORDS = {
  order: anyOf(
    'comanda mea|comenzii|comenzile mele|coletul*|awb|anul* ~ comand*|am comandat|am (?:dat|facut|plasat) o comanda|i ordered|placed an order|(?:cancel|where s|wheres) ~ order|(?:unde|status*|stadiu*|starea?) ~ (?:comand*|repara*)|my ~ (?:orders?|parcel|package)|order status|status of|track*|(?:comanda|order) ~ \\d{8}|\\d{8}',
  ),
  fit: anyOf(
    'compatib*|potriv(?:este|esc)|incap*|intra|pot (?:sa )?(?:pun*|folosi*)|can i (?:use|put|pair|run)|merge?|suport*|fits?|works?|go(?:es)? with|supports?|enough for|ajunge pentru|suficient*|(?:e|este) (?:bun[a]?|ok) (?:pentru|pt|cu|la)|(?:ok|okay|fine|good) (?:with|on)|pairs? with',
  ),
  compare: anyOf(
    'compar*|(?:the|these|those|first|last) (?:two|three)|(?:cele|primele|ultimele) (?:doua|trei)|primii doi|vs|versus|diferent*|difference*|(?:care|ce) (?:e|este) mai bun*|which (?:one )?is better',
  ),
  build: anyOf(
    'configur*|build*|construi*|(?:lista de|pe|din) (?:piese|componente)|parts list|from parts|(?:pick|choose|aleg*) ~ (?:parts|components|piese*|componente*)|(?:imi|sa mi) (?:fac|asamblez)',
  ),
  booking: anyOf(
    'programar*|programez|programa|rezerv*|loc* liber*|cand (?:pot|as putea) (?:sa )?(?:ven*|vin|aduc*)|book*|appointments?|slots?|(?:when )?can i bring|when can i (?:come|drop)|pot sa (?:il |o |l )?aduc|cand (?:il|o) pot aduce|schedule',
  ),
  services: anyOf('servicii*|service*|atelier*|workshop'),
  price: anyOf(
    'cat (?:ma |m ar |ar )?costa|ce pret|^(?:si )?(?:pret*|cat e(?:ste)?)$|how much|what (?:does|would|will) (?:it|that) cost|the (?:price|cost)$',
  ),
  cheaper: anyOf(
    'mai ieftin*|prea scump*|mai accesibil*|mai putin|(?:cam|prea) (?:mult|scump*)|nu (?:mi|imi) permit|pret* mai mic|cheaper|less expensive|too (?:expensive|much|pricey)|more affordable|(?:for|bit|little|costs?) less|lower price*|can t afford|(?:bit|kinda|quite) (?:much|steep|pricey|expensive)|(?:over|out of|above) my (?:budget|range)|e scump*|peste buget*',
  ),
  cheapest: anyOf(
    'ieftin*|accesibil*|cheap|cheapest|affordable|entry level|least expensive|inexpensive|lowest price*|cel mai mic pret',
  ),
  better: anyOf(
    'mai (?:bun*|puternic*|scump*|performant*|rapid*)|better|faster|stronger|more (?:powerful|expensive)',
  ),
  best: anyOf(
    'ce[al] mai (?:bun*|puternic*|scump*|performant*|rapid*|tare)|best|fastest|strongest|most (?:powerful|expensive)|top|high end|priciest',
  ),
  advice: anyOf(
    'recoma*|sugere*|suger*|recommend*|suggest*|gaming|jocuri|games|sa (?:ma )?joc|to play|advice|sfat*|ce sa (?:aleg|iau)|what to (?:choose|get|pick)',
  ),
  buying: anyOf('caut|cumpar*|vindeti|recoma*|recommend*|buy|sell|looking for|in stock|[ip][ne] stoc'),
  wanting: anyOf(
    'vreau|vrea|dor(?:esc|i)|trebuie|nevoie|aveti|interes*|arat(?:a|ati)|ofer(?:i|iti|t*)|pret*|nou|noua|disponibil*|want|need|would like|d like|am after|(?:you|u) (?:have|got|stock|carry)|any|show me|prices?|new|available',
  ),
  frameRate: anyOf('fps|frames?|cadre|benchmark*'),
  identity: anyOf(
    'cine esti|ce esti|esti (?:un )?(?:om|robot|bot|ai|real)|ce (?:poti|stii)|^vorbesc cu|cu cine vorbesc|am i (?:talking|speaking|chatting)|who are you|what are you|are you ~ (?:human|robot|bot|ai|real|person)|what can you',
  ),
  greeting: anyOf('^(?:salut*|buna|neata|hei|hey|hi|hello|good (?:morning|afternoon|evening)|ajutor|help)'),
  thanks: anyOf('mersi|merci|multum*|ms|thanks?|thx|pa|bye'),
};
export type Ask = keyof typeof ASK_WORDS;

/** Goods that have no category here. A budget for one of them is not a budget for a PC. */
export const OTHER_GOODS = anyOf(
  'laptop*|notebook*|macbook*|iphone*|smartphone*|tablet*|imprimant*|printers?|televizo*|tv|scaun*|chairs?',
  'telefoane|phones|router*|webcam*|boxe|speakers|microfo*|microphones?',
);

/** Questions that sound like shopping or a repair, but whose answer is in neither the catalogue nor the settings. */
export const FOR_A_PERSON = anyOf(
  'second hand|buy ?back|trade ?in|cumparati|you buy|inchiri*|rent',
  'reduceri*|promoti*|voucher*|cupo*|black friday|discounts?|coupons?|promo|gift cards?|card* cadou|giveaway*|loyalty|fidelitate',
  'afilie*|affiliate*|sponsor*|colabor*|partener*|partner(?:ship)?s? (?:with|program*)|angaj(?:ati|ar*)|hiring|jobs|internship*|parcare|parking|turne[eu]*|tournament*',
  'se lanseaza|lansar*|release date|(?:comes?|coming) out$|be released|cheats?|parola|password|weather|vremea',
  'masin* de spalat|frigider*|aragaz*|biciclet*|washing machines?|fridges?|microwaves?|bikes?',
  '(?:repar*|fix|repair*) ~ (?:telefoane|telefon(?:ul)?|i?phones?|televizo*|tvs?|masin*|cars?|imprimant*|printers?|tablet*)',
  '(?:vine|vin|comes?) (?:cu|with) ~ windows|windows* ~ (?:inclus*|included|preinstal*)|includ* ~ windows',
);

/** Qualities that the catalogue's search understands, though no product has them in its name. */
export const FEATURES = new Set(
  `nvidia amd intel wireless alb alba albe white negru neagra negre black 1080p 1440p 2k 4k qhd fhd nvme aio lichid apa
   liquid water modulara modular wifi mecanica mechanical fir`.split(/\s+/),
);

export const SMALL_TALK = new Set(
  `acest aceasta al ale alt alta altceva am ar are as asta au avea aveti bani buget bugetul bun buna bune ca care cat cate cauta caut ce cea cel ceva
   costa cu cum cumpar da daca dar de despre din disponibil disponibila doresc dori este eu fi iar imi in intre jocuri joc la lei ma mai maxim mea meu mi
   mie ne nevoie niste noi nou noua nu ok pana pe pentru peste poate pot poti pret pretul prin pt putea puteti recomanda recomandati recomanzi rog sa salut sau se si
   stoc sub sunt te trebuie tu ul un una unei unui unul uri va varianta vindeti vrea vreau vreo vreun
   about an and any anything are around at available be below between budget but buy can cost could do does euro for from game games gaming get give good got has
   have hello hi how if in instead is it like looking max me much my need new of on one or over play please price recommend sell should show some something
   first second last both primul prima doilea ultimul ambele inca doar numai still only just also pls plz tell
   stock suggest than that the them these those le ele acestea there this to under up want what which will with would you your`.split(
    /\s+/,
  ),
);
