import { anyOf } from './vocabulary';

const FILES =
  '(?:date|datele|fisier*|poze*|fotografi*|filmar*|document*|acte*|licenta|proiect*|thesis|amintiri*|data|files?|folders?|photos|pictures|videos)';
const DISK = '(?:hard*|hdd*|ssd*|dis[ck]*|drives?|stick*|(?:sd|memory) card|card* (?:sd|de memorie))';
const PART = '(?:plac[ai]*|ssd*|rami?|memori*|proceso*|surs[ae]|cooler*|card|gpu|cpu|memory|psu|storage)';

/** By the services' own slugs, the most telling signs first: a console that overheats is a console repair. */
const SYMPTOMS: Record<string, RegExp> = {
  'console-repair': anyOf(
    'consol*|ps ?[345]|playstation*|xbox*|nintendo|dualsense|dualshock|joy ?con*|steam deck|controller*|manet[ae]|gamepad*|stick drift',
  ),
  'data-recovery': anyOf(
    'recuper*|recover*|sters*|deleted|erased|wiped|formatat*|formatted|corupt*|corrupt*',
    `(?:pierdut|lost|disparut|salv*|scoate*|rescue|retrieve|save|restore|s au dus|extract) ~ ${FILES}|recycle bin|cos* de (?:reciclare|gunoi)|${FILES} ~ (?:gone|back|off|missing|vanished|disappeared|disparut|pierdute|inapoi)`,
    `${DISK} ~ (?:tacan*|click*|died|murit|fail*|unreadable|citit|recogni[sz]ed|recunoscut)|(?:failing|dying|clicking) ~ ${DISK}`,
    `(?:scapat|cazut|lovit|dropped|knocked) ~ ${DISK}|nu (?:mai )?pot ~ ${FILES}|(?:can t|cannot) ~ ${FILES}|${DISK} nu (?:mai )?(?:\\w+ ){1,3}(?:si am|cu) ~ (?:pe el|${FILES})`,
  ),
  'linux-support': anyOf('linux*|ubuntu|debian|fedora|mint|dual ?boot|arch|manjaro|pop os|steamos|bazzite'),
  'deep-clean': anyOf(
    'praf*|curat*|incalz*|supraincalz*|incin[gs]*|fierbin*|frige|zgomot*|galagi*|urla|hurui*|bazai*|vaj*|aspirator|tractor|avion|temperatur*|pasta|\\d+ (?:de )?grade',
    'dust*|clean*|overheat*|hot|heat(?:s|ing)|loud*|nois[ey]|rattl*|whin*|temps|thermal|throttl*|repast*|jet engine|\\d+ degrees|(?:[89]\\d|10\\d) ?c',
  ),
  'pc-repair': anyOf(
    'repar*|stric*|defect*|ars|fum|mort|moarta|murit|varsat|dungi|palpai*|ecran* ~ (?:albastru|negru)|inghe[at]*|bipai*|piui*|artefact*|eroare*|erori*|crap[ae]',
    'nu (?:se |mi |imi )?(?:mai )?(?:porn*|aprind*|merge?|function*|boot*|da|afis*|vede|aude|recuno*|detect*|conect*|raspunde|intampla|am (?:imagine|semnal|sunet|net|internet))',
    'se (?:tot )?(?:sting*|opre[s]*|inchid|inchide|restart*|reporn*|reset*|blocheaza|deconect*)',
    'blocat*|pica|cade|rupt*|spart*|crapat*|indoit*|miroase|miros|bubui*|pocni*|fara (?:imagine|semnal|sunet)|nu (?:mai )?(?:trece|intra in (?:windows|bios)|ia curent)',
    'unresponsive|boot ?loop*|cracked|bent|damaged|smells?|dies|freeze|(?:won t|wont|doesn t|doesnt) (?:come|go) on|(?:not|isn t|doesn t|doesnt) (?:show*|display*|recogni*)',
    'imaginea|sunetul|scantei*|fulger*|pana de curent|(?:the|my) (?:picture|image|sound|audio)|cuts? (?:out|off)|spark(?:s|ed)|power (?:cut|surge|outage|button)|hangs|stuck|locks up',
    'repair*|fix*|broke*|dead|died|faulty|burn*|smoke|spil[lt]*|bsod|(?:blue|black) ?screen*|(?:goes|went|stays) (?:black|blank|dark)|flicker*|glitch*|errors?|crash*|freez(?:es|ing)|froze*',
    '(?:won t|wont|doesn t|doesnt|not|isn t|stopped|can t|no longer|refuses to) (?:even )?(?:turn*|start*|boot*|power*|work*|post*|detect*|switch*|respond*|connect*)',
    'restart*|reboot*|disconnect*|(?:shut|turn|switch)* ~ (?:down|off)|no (?:signal|display|picture|image|power|sound)|nothing (?:happens|shows|appears)|beep*|artifact*|diagnos*|(?:by|on) (?:itself|themselves|its own)',
  ),
  'os-installation': anyOf('windows*|win ?1[01]|reinstal*|sistem* de operare|operating system|os'),
  optimization: anyOf(
    'optimiz*|optimis*|lent*|incet*|greu|sacad*|agata|reclame|devirus*|o vesnicie|(?:porneste|incarca) in ~ minute',
    'lag*|slow*|sluggish|stutter*|(?:low|drop*|scad*) ~ fps|fps ~ (?:drop*|mic*|scad*|scaz*|low)|virus*|malware|adware|pop ?ups?|overclock*|takes ~ (?:ages|forever|minutes)|speed ~ up|crawl*|tun(?:e|ing) ?up|undervolt*|bloatware|xmp',
    '(?:updat*|actualiz*|instal*) ~ (?:bios*|driver*)|(?:bios|drivers?) updat*|mai multe? fps|(?:more|boost|improve) ~ fps',
  ),
  upgrades: anyOf(
    'upgrad*|moderniz*|imbunatat*',
    `(?:mont(?:ati|a|ez)|instalati|install|schimba(?:ti)?|swap|replace|inlocui*|add|adaug*|puneti|mai pun|you (?:fit|put|mount|change)) ~ ${PART}`,
  ),
  'rgb-aesthetic': anyOf(
    'ilumin*|led(?:uri|s)?|lumini*|lighting|lights|cable manag*|cabluri*|(?:tidy|manage|organi[sz]e) ~ cables|(?:benzi|banda|strips?) rgb|rgb (?:strips?|fans)|(?:add|pun*|adaug*) ~ rgb',
  ),
  'custom-builds': anyOf(
    'asambl*|mont(?:ati|a|aj*|are*)|assembl*|put ~ together|(?:have|bought|got|own) ~ (?:parts|components)',
  ),
  'gaming-consultation': anyOf('consult*|consilier*'),
};

/** Signs that a device is the visitor's own, or is doing something. */
const COMPLAINT = anyOf(
  'meu|mea|mele|mei|mi se|mi a|de ieri|imi (?:apar*|face|scrie|da)|din senin|aiurea|randomly|since|anymore|nu (?:mai|se)|s a|problem*|ciudat*|singur[aei]?|my|keeps?|won t|wont|doesn t|doesnt|isn t|nothing|stopped|suddenly|weird|strange|wrong|issues?',
);

/** 'A mouse for my son' tells of no fault. */
const PURPOSE = /\b(?:for|pentru|pt)\b.*/;

/** The slug of the service for the trouble that a folded text describes. */
export function namedSymptom(text: string): string | undefined {
  return Object.entries(SYMPTOMS).find(([, pattern]) => pattern.test(text))?.[0];
}

export function soundsLikeComplaint(text: string): boolean {
  return COMPLAINT.test(text.replace(PURPOSE, ''));
}
