import type { Finding } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { peakWatts, recommendedWatts, type Parts } from './parts';
import type { Judgement, Outcome, RuleName } from './rules';

type Sentence = [ro: string, en: string];

/** `unknown` names what could not be checked. The others are whole sentences. */
type Reasons = Partial<Record<Outcome, Sentence>>;

function reasonsFor(parts: Parts): Record<RuleName, Reasons> {
  const { cpu, motherboard: board, memory, gpu, drive, psu, case: box, cooler } = parts;
  const peak = peakWatts(parts) ?? 0;
  const advised = recommendedWatts(peak, parts);
  const listed = (values: (string | number)[] | undefined): string => values?.join(', ') || '–';
  const ro = (value: number | undefined): string => String(value).replace('.', ',');
  const port = drive?.driveFormat === 'M.2 2280' ? ['slot M.2', 'M.2 slot'] : ['port SATA', 'SATA port'];
  const memoryLimit = (limit: number | undefined, [whoRo, whoEn]: Sentence): Reasons => ({
    fits: [`${whoRo} acceptă până la ${limit} GB.`, `${whoEn} takes up to ${limit} GB.`],
    does_not_fit: [
      `Kitul are ${memory?.memoryGb} GB, dar ${whoRo.toLowerCase()} acceptă cel mult ${limit} GB.`,
      `The kit has ${memory?.memoryGb} GB, but ${whoEn.toLowerCase()} takes at most ${limit} GB.`,
    ],
    unknown: [
      `${whoRo.toLowerCase()} acceptă atâta memorie`,
      `${whoEn.toLowerCase()} takes this much memory`,
    ],
  });

  return {
    socket: {
      fits: [
        `Procesorul și placa de bază au soclul ${cpu?.socket}.`,
        `The processor and the board both use socket ${cpu?.socket}.`,
      ],
      does_not_fit: [
        `Procesorul cere soclul ${cpu?.socket}, iar placa de bază are ${board?.socket}.`,
        `The processor needs socket ${cpu?.socket}, and the board has ${board?.socket}.`,
      ],
      unknown: ['procesorul intră în soclul plăcii de bază', "the processor fits the board's socket"],
    },
    generation: {
      fits: [
        `Placa de bază acceptă seria ${cpu?.generation}.`,
        `The board runs the ${cpu?.generation} series.`,
      ],
      warning: [
        `Placa de bază poate avea nevoie de o actualizare de BIOS pentru seria ${cpu?.generation}.`,
        `The board may need a BIOS update to run the ${cpu?.generation} series.`,
      ],
      does_not_fit: [
        `Placa de bază nu acceptă seria ${cpu?.generation}.`,
        `The board does not run the ${cpu?.generation} series.`,
      ],
      unknown: [
        'placa de bază acceptă această serie de procesoare',
        'the board runs this series of processors',
      ],
    },
    boardMemoryType: {
      fits: [
        `Placa de bază folosește memorie ${memory?.memoryType}.`,
        `The board takes ${memory?.memoryType} memory.`,
      ],
      does_not_fit: [
        `Memoria este ${memory?.memoryType}, iar placa de bază cere ${board?.memoryType}.`,
        `The memory is ${memory?.memoryType}, and the board needs ${board?.memoryType}.`,
      ],
      unknown: ['placa de bază acceptă acest tip de memorie', 'the board takes this type of memory'],
    },
    cpuMemoryType: {
      fits: [
        `Procesorul lucrează cu ${memory?.memoryType}.`,
        `The processor works with ${memory?.memoryType}.`,
      ],
      does_not_fit: [
        `Memoria este ${memory?.memoryType}, iar procesorul cere ${listed(cpu?.memoryTypes)}.`,
        `The memory is ${memory?.memoryType}, and the processor needs ${listed(cpu?.memoryTypes)}.`,
      ],
      unknown: [
        'procesorul lucrează cu acest tip de memorie',
        'the processor works with this type of memory',
      ],
    },
    memorySlots: {
      fits: ['Placa de bază are sloturi pentru toate modulele.', 'The board has a slot for every stick.'],
      does_not_fit: [
        `Kitul are mai multe module (${memory?.sticks}) decât sloturi are placa de bază (${board?.memorySlots}).`,
        `The kit has more sticks (${memory?.sticks}) than the board has slots (${board?.memorySlots}).`,
      ],
      unknown: ['placa de bază are destule sloturi de memorie', 'the board has enough memory slots'],
    },
    boardMemoryLimit: memoryLimit(board?.maxMemoryGb, ['Placa de bază', 'The board']),
    cpuMemoryLimit: memoryLimit(cpu?.maxMemoryGb, ['Procesorul', 'The processor']),
    memorySpeed: {
      note: [
        `Memoria va rula la cel mult ${board?.maxMemoryMts} MT/s, limita plăcii de bază.`,
        `The memory will run at no more than ${board?.maxMemoryMts} MT/s, the board's limit.`,
      ],
    },
    singleStick: {
      note: [
        'Un singur modul de memorie funcționează, dar două sunt mai rapide.',
        'One memory stick works, but two are faster.',
      ],
    },
    boardFormFactor: {
      fits: [
        `Carcasa primește plăci de bază ${board?.formFactor}.`,
        `The case takes ${board?.formFactor} boards.`,
      ],
      does_not_fit: [
        `Placa de bază este ${board?.formFactor}, iar carcasa primește doar ${listed(box?.boardFormFactors)}.`,
        `The board is ${board?.formFactor}, and the case takes only ${listed(box?.boardFormFactors)}.`,
      ],
      unknown: ['placa de bază încape în carcasă', 'the board fits the case'],
    },
    cardLength: {
      fits: [
        `Placa video are ${ro(gpu?.lengthMm)} mm, iar în carcasă încap ${ro(box?.maxGpuLengthMm)} mm.`,
        `The card is ${gpu?.lengthMm} mm long, and the case has room for ${box?.maxGpuLengthMm} mm.`,
      ],
      does_not_fit: [
        `Placa video are ${ro(gpu?.lengthMm)} mm, dar în carcasă încap doar ${ro(box?.maxGpuLengthMm)} mm.`,
        `The card is ${gpu?.lengthMm} mm long, but the case has room for only ${box?.maxGpuLengthMm} mm.`,
      ],
      unknown: ['placa video încape în lungime', 'the card is short enough for the case'],
    },
    cardThickness: {
      fits: ['Placa video încape în grosime.', 'The card is thin enough for the case.'],
      does_not_fit: [
        `Placa video ocupă ${ro(gpu?.thicknessSlots)} sloturi, dar carcasa are loc doar pentru ${ro(box?.maxGpuThicknessSlots)}.`,
        `The card takes ${gpu?.thicknessSlots} slots, but the case has room for only ${box?.maxGpuThicknessSlots}.`,
      ],
      unknown: ['placa video încape în grosime', 'the card is thin enough for the case'],
    },
    coolerSocket: {
      fits: [`Coolerul se montează pe soclul ${cpu?.socket}.`, `The cooler mounts on socket ${cpu?.socket}.`],
      does_not_fit: [
        `Coolerul nu se montează pe soclul ${cpu?.socket}.`,
        `The cooler does not mount on socket ${cpu?.socket}.`,
      ],
      unknown: ['coolerul se montează pe acest soclu', 'the cooler mounts on this socket'],
    },
    coolerHeight: {
      fits: [
        `Coolerul are ${ro(cooler?.heightMm)} mm, iar în carcasă încap ${ro(box?.maxCoolerHeightMm)} mm.`,
        `The cooler is ${cooler?.heightMm} mm tall, and the case has room for ${box?.maxCoolerHeightMm} mm.`,
      ],
      does_not_fit: [
        `Coolerul are ${ro(cooler?.heightMm)} mm, dar în carcasă încap doar ${ro(box?.maxCoolerHeightMm)} mm.`,
        `The cooler is ${cooler?.heightMm} mm tall, but the case has room for only ${box?.maxCoolerHeightMm} mm.`,
      ],
      unknown: ['coolerul încape în carcasă', 'the cooler fits the case'],
    },
    radiator: {
      fits: [
        `Carcasa are loc pentru un radiator de ${cooler?.radiatorMm} mm.`,
        `The case has a place for a ${cooler?.radiatorMm} mm radiator.`,
      ],
      does_not_fit: [
        `Carcasa nu are loc pentru un radiator de ${cooler?.radiatorMm} mm.`,
        `The case has no place for a ${cooler?.radiatorMm} mm radiator.`,
      ],
      unknown: ['radiatorul încape în carcasă', 'the radiator fits the case'],
    },
    coolerHeat: {
      fits: [
        `Coolerul disipă ${cooler?.coolingW} W, iar procesorul ajunge la ${cpu?.peakW} W.`,
        `The cooler handles ${cooler?.coolingW} W, and the processor peaks at ${cpu?.peakW} W.`,
      ],
      warning: [
        `Coolerul disipă ${cooler?.coolingW} W, dar procesorul ajunge la ${cpu?.peakW} W și poate încetini în sarcină.`,
        `The cooler handles ${cooler?.coolingW} W, but the processor peaks at ${cpu?.peakW} W and may slow down under load.`,
      ],
      unknown: ['coolerul face față căldurii procesorului', "the cooler copes with the processor's heat"],
    },
    driveConnection: {
      fits: [
        `Placa de bază are un ${port[0]} pentru această unitate.`,
        `The board has a free ${port[1]} for this drive.`,
      ],
      does_not_fit: [`Placa de bază nu are niciun ${port[0]}.`, `The board has no ${port[1]}.`],
      unknown: ['unitatea de stocare se conectează la placa de bază', 'the drive connects to the board'],
    },
    power: {
      fits: [
        `Sursa de ${psu?.powerW} W acoperă cu rezervă un consum maxim de circa ${peak} W.`,
        `The ${psu?.powerW} W supply covers a peak of about ${peak} W with room to spare.`,
      ],
      warning: [
        `Sursa de ${psu?.powerW} W are prea puțină rezervă. Recomandăm ${advised} W.`,
        `The ${psu?.powerW} W supply has too little to spare. We advise ${advised} W.`,
      ],
      does_not_fit: [
        `Sursa are ${psu?.powerW} W, iar sistemul poate consuma circa ${peak} W.`,
        `The supply gives ${psu?.powerW} W, and the PC can draw about ${peak} W.`,
      ],
      unknown: ['sursa este destul de puternică', 'the supply is strong enough'],
    },
    plugs: {
      fits: ['Sursa are conectorii ceruți de placa video.', 'The supply has the plugs that the card needs.'],
      warning: [
        'Sursa nu are conector cu 16 pini, așa că placa video are nevoie de un adaptor.',
        'The supply has no 16-pin plug, so the card needs an adapter.',
      ],
      does_not_fit: [
        'Sursa nu are destui conectori pentru placa video.',
        'The supply has too few plugs for the card.',
      ],
      unknown: ['sursa are conectorii ceruți de placa video', 'the supply has the plugs that the card needs'],
    },
    psuFormFactor: {
      fits: [
        `Carcasa primește surse ${psu?.psuFormFactor}.`,
        `The case takes ${psu?.psuFormFactor} supplies.`,
      ],
      does_not_fit: [
        `Sursa este ${psu?.psuFormFactor}, iar carcasa cere ${listed(box?.psuFormFactors)}.`,
        `The supply is ${psu?.psuFormFactor}, and the case needs ${listed(box?.psuFormFactors)}.`,
      ],
      unknown: ['sursa încape în carcasă', 'the supply fits the case'],
    },
    videoOutput: {
      fits: [
        'Procesorul are grafică integrată. Pentru jocuri noi, adaugă o placă video.',
        'The processor has its own graphics. For recent games, add a card.',
      ],
      does_not_fit: [
        'Procesorul nu are grafică integrată, deci ai nevoie de o placă video.',
        'The processor has no graphics of its own, so you need a card.',
      ],
      unknown: ['procesorul dă imagine fără placă video', 'the processor gives a picture without a card'],
    },
    boxedCooler: {
      fits: ['Procesorul vine cu propriul cooler.', 'The processor comes with its own cooler.'],
      does_not_fit: [
        'Procesorul vine fără cooler, deci trebuie să alegi unul.',
        'The processor comes without a cooler, so you need one.',
      ],
      unknown: ['procesorul vine cu un cooler', 'the processor comes with a cooler'],
    },
  };
}

const FOR_LACK_OF_DATA = {
  ro: (what: string): string => `Nu avem datele ca să verificăm dacă ${what}.`,
  en: (what: string): string => `We lack the data to check that ${what}.`,
};

/** Puts judgements into plain words, with the numbers that they rest on. */
export function explain(judgements: Judgement[], parts: Parts, language: Language): Finding[] {
  const reasons = reasonsFor(parts);
  return judgements.map(({ rule, outcome, slots }) => {
    const text = reasons[rule][outcome]?.[language === 'ro' ? 0 : 1] ?? '';
    return {
      rule,
      slots,
      verdict: outcome === 'note' ? 'fits' : outcome,
      note: outcome === 'note',
      reason: outcome === 'unknown' ? FOR_LACK_OF_DATA[language](text) : text,
    };
  });
}
