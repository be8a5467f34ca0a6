import { defineTexts } from '@rigshop/service-kit/texts';

/** By rule and outcome. `unknown` names what could not be checked, for `lackOfData`; the others are whole sentences. */
export const buildTexts = defineTexts({
  en: {
    lackOfData: 'We lack the data to check that {{what}}.',
    m2Port: 'M.2 slot',
    sataPort: 'SATA port',
    socket: {
      fits: 'The processor and the board both use socket {{cpu.socket}}.',
      does_not_fit: 'The processor needs socket {{cpu.socket}}, and the board has {{motherboard.socket}}.',
      unknown: "the processor fits the board's socket",
    },
    generation: {
      fits: 'The board runs the {{cpu.generation}} series.',
      warning: 'The board may need a BIOS update to run the {{cpu.generation}} series.',
      does_not_fit: 'The board does not run the {{cpu.generation}} series.',
      unknown: 'the board runs this series of processors',
    },
    boardMemoryType: {
      fits: 'The board takes {{memory.memoryType}} memory.',
      does_not_fit: 'The memory is {{memory.memoryType}}, and the board needs {{motherboard.memoryType}}.',
      unknown: 'the board takes this type of memory',
    },
    cpuMemoryType: {
      fits: 'The processor works with {{memory.memoryType}}.',
      does_not_fit: 'The memory is {{memory.memoryType}}, and the processor needs {{cpu.memoryTypes}}.',
      unknown: 'the processor works with this type of memory',
    },
    memorySlots: {
      fits: 'The board has a slot for every stick.',
      does_not_fit:
        'The kit has more sticks ({{memory.sticks}}) than the board has slots ({{motherboard.memorySlots}}).',
      unknown: 'the board has enough memory slots',
    },
    boardMemoryLimit: {
      fits: 'The board takes up to {{motherboard.maxMemoryGb}} GB.',
      does_not_fit:
        'The kit has {{memory.memoryGb}} GB, but the board takes at most {{motherboard.maxMemoryGb}} GB.',
      unknown: 'the board takes this much memory',
    },
    cpuMemoryLimit: {
      fits: 'The processor takes up to {{cpu.maxMemoryGb}} GB.',
      does_not_fit:
        'The kit has {{memory.memoryGb}} GB, but the processor takes at most {{cpu.maxMemoryGb}} GB.',
      unknown: 'the processor takes this much memory',
    },
    memorySpeed: {
      note: "The memory will run at no more than {{motherboard.maxMemoryMts}} MT/s, the board's limit.",
    },
    singleStick: { note: 'One memory stick works, but two are faster.' },
    boardFormFactor: {
      fits: 'The case takes {{motherboard.formFactor}} boards.',
      does_not_fit:
        'The board is {{motherboard.formFactor}}, and the case takes only {{case.boardFormFactors}}.',
      unknown: 'the board fits the case',
    },
    cardLength: {
      fits: 'The card is {{gpu.lengthMm}} mm long, and the case has room for {{case.maxGpuLengthMm}} mm.',
      does_not_fit:
        'The card is {{gpu.lengthMm}} mm long, but the case has room for only {{case.maxGpuLengthMm}} mm.',
      unknown: 'the card is short enough for the case',
    },
    cardThickness: {
      fits: 'The card is thin enough for the case.',
      does_not_fit:
        'The card takes {{gpu.thicknessSlots}} slots, but the case has room for only {{case.maxGpuThicknessSlots}}.',
      unknown: 'the card is thin enough for the case',
    },
    coolerSocket: {
      fits: 'The cooler mounts on socket {{cpu.socket}}.',
      does_not_fit: 'The cooler does not mount on socket {{cpu.socket}}.',
      unknown: 'the cooler mounts on this socket',
    },
    coolerHeight: {
      fits: 'The cooler is {{cooler.heightMm}} mm tall, and the case has room for {{case.maxCoolerHeightMm}} mm.',
      does_not_fit:
        'The cooler is {{cooler.heightMm}} mm tall, but the case has room for only {{case.maxCoolerHeightMm}} mm.',
      unknown: 'the cooler fits the case',
    },
    radiator: {
      fits: 'The case has a place for a {{cooler.radiatorMm}} mm radiator.',
      does_not_fit: 'The case has no place for a {{cooler.radiatorMm}} mm radiator.',
      unknown: 'the radiator fits the case',
    },
    coolerHeat: {
      fits: 'The cooler handles {{cooler.coolingW}} W, and the processor peaks at {{cpu.peakW}} W.',
      warning:
        'The cooler handles {{cooler.coolingW}} W, but the processor peaks at {{cpu.peakW}} W and may slow down under load.',
      unknown: "the cooler copes with the processor's heat",
    },
    driveConnection: {
      fits: 'The board has a free {{port}} for this drive.',
      does_not_fit: 'The board has no {{port}}.',
      unknown: 'the drive connects to the board',
    },
    power: {
      fits: 'The {{psu.powerW}} W supply covers a peak of about {{peakW}} W with room to spare.',
      warning: 'The {{psu.powerW}} W supply has too little to spare. We advise {{advisedW}} W.',
      does_not_fit: 'The supply gives {{psu.powerW}} W, and the PC can draw about {{peakW}} W.',
      unknown: 'the supply is strong enough',
    },
    plugs: {
      fits: 'The supply has the plugs that the card needs.',
      warning: 'The supply has no 16-pin plug, so the card needs an adapter.',
      does_not_fit: 'The supply has too few plugs for the card.',
      unknown: 'the supply has the plugs that the card needs',
    },
    psuFormFactor: {
      fits: 'The case takes {{psu.psuFormFactor}} supplies.',
      does_not_fit: 'The supply is {{psu.psuFormFactor}}, and the case needs {{case.psuFormFactors}}.',
      unknown: 'the supply fits the case',
    },
    videoOutput: {
      fits: 'The processor has its own graphics. For recent games, add a card.',
      does_not_fit: 'The processor has no graphics of its own, so you need a card.',
      unknown: 'the processor gives a picture without a card',
    },
    boxedCooler: {
      fits: 'The processor comes with its own cooler.',
      does_not_fit: 'The processor comes without a cooler, so you need one.',
      unknown: 'the processor comes with a cooler',
    },
  },
  ro: {
    lackOfData: 'Nu avem datele ca să verificăm dacă {{what}}.',
    m2Port: 'slot M.2',
    sataPort: 'port SATA',
    socket: {
      fits: 'Procesorul și placa de bază au soclul {{cpu.socket}}.',
      does_not_fit: 'Procesorul cere soclul {{cpu.socket}}, iar placa de bază are {{motherboard.socket}}.',
      unknown: 'procesorul intră în soclul plăcii de bază',
    },
    generation: {
      fits: 'Placa de bază acceptă seria {{cpu.generation}}.',
      warning: 'Placa de bază poate avea nevoie de o actualizare de BIOS pentru seria {{cpu.generation}}.',
      does_not_fit: 'Placa de bază nu acceptă seria {{cpu.generation}}.',
      unknown: 'placa de bază acceptă această serie de procesoare',
    },
    boardMemoryType: {
      fits: 'Placa de bază folosește memorie {{memory.memoryType}}.',
      does_not_fit: 'Memoria este {{memory.memoryType}}, iar placa de bază cere {{motherboard.memoryType}}.',
      unknown: 'placa de bază acceptă acest tip de memorie',
    },
    cpuMemoryType: {
      fits: 'Procesorul lucrează cu {{memory.memoryType}}.',
      does_not_fit: 'Memoria este {{memory.memoryType}}, iar procesorul cere {{cpu.memoryTypes}}.',
      unknown: 'procesorul lucrează cu acest tip de memorie',
    },
    memorySlots: {
      fits: 'Placa de bază are sloturi pentru toate modulele.',
      does_not_fit:
        'Kitul are mai multe module ({{memory.sticks}}) decât sloturi are placa de bază ({{motherboard.memorySlots}}).',
      unknown: 'placa de bază are destule sloturi de memorie',
    },
    boardMemoryLimit: {
      fits: 'Placa de bază acceptă până la {{motherboard.maxMemoryGb}} GB.',
      does_not_fit:
        'Kitul are {{memory.memoryGb}} GB, dar placa de bază acceptă cel mult {{motherboard.maxMemoryGb}} GB.',
      unknown: 'placa de bază acceptă atâta memorie',
    },
    cpuMemoryLimit: {
      fits: 'Procesorul acceptă până la {{cpu.maxMemoryGb}} GB.',
      does_not_fit:
        'Kitul are {{memory.memoryGb}} GB, dar procesorul acceptă cel mult {{cpu.maxMemoryGb}} GB.',
      unknown: 'procesorul acceptă atâta memorie',
    },
    memorySpeed: {
      note: 'Memoria va rula la cel mult {{motherboard.maxMemoryMts}} MT/s, limita plăcii de bază.',
    },
    singleStick: { note: 'Un singur modul de memorie funcționează, dar două sunt mai rapide.' },
    boardFormFactor: {
      fits: 'Carcasa primește plăci de bază {{motherboard.formFactor}}.',
      does_not_fit:
        'Placa de bază este {{motherboard.formFactor}}, iar carcasa primește doar {{case.boardFormFactors}}.',
      unknown: 'placa de bază încape în carcasă',
    },
    cardLength: {
      fits: 'Placa video are {{gpu.lengthMm}} mm, iar în carcasă încap {{case.maxGpuLengthMm}} mm.',
      does_not_fit:
        'Placa video are {{gpu.lengthMm}} mm, dar în carcasă încap doar {{case.maxGpuLengthMm}} mm.',
      unknown: 'placa video încape în lungime',
    },
    cardThickness: {
      fits: 'Placa video încape în grosime.',
      does_not_fit:
        'Placa video ocupă {{gpu.thicknessSlots}} sloturi, dar carcasa are loc doar pentru {{case.maxGpuThicknessSlots}}.',
      unknown: 'placa video încape în grosime',
    },
    coolerSocket: {
      fits: 'Coolerul se montează pe soclul {{cpu.socket}}.',
      does_not_fit: 'Coolerul nu se montează pe soclul {{cpu.socket}}.',
      unknown: 'coolerul se montează pe acest soclu',
    },
    coolerHeight: {
      fits: 'Coolerul are {{cooler.heightMm}} mm, iar în carcasă încap {{case.maxCoolerHeightMm}} mm.',
      does_not_fit:
        'Coolerul are {{cooler.heightMm}} mm, dar în carcasă încap doar {{case.maxCoolerHeightMm}} mm.',
      unknown: 'coolerul încape în carcasă',
    },
    radiator: {
      fits: 'Carcasa are loc pentru un radiator de {{cooler.radiatorMm}} mm.',
      does_not_fit: 'Carcasa nu are loc pentru un radiator de {{cooler.radiatorMm}} mm.',
      unknown: 'radiatorul încape în carcasă',
    },
    coolerHeat: {
      fits: 'Coolerul disipă {{cooler.coolingW}} W, iar procesorul ajunge la {{cpu.peakW}} W.',
      warning:
        'Coolerul disipă {{cooler.coolingW}} W, dar procesorul ajunge la {{cpu.peakW}} W și poate încetini în sarcină.',
      unknown: 'coolerul face față căldurii procesorului',
    },
    driveConnection: {
      fits: 'Placa de bază are un {{port}} pentru această unitate.',
      does_not_fit: 'Placa de bază nu are niciun {{port}}.',
      unknown: 'unitatea de stocare se conectează la placa de bază',
    },
    power: {
      fits: 'Sursa de {{psu.powerW}} W acoperă cu rezervă un consum maxim de circa {{peakW}} W.',
      warning: 'Sursa de {{psu.powerW}} W are prea puțină rezervă. Recomandăm {{advisedW}} W.',
      does_not_fit: 'Sursa are {{psu.powerW}} W, iar sistemul poate consuma circa {{peakW}} W.',
      unknown: 'sursa este destul de puternică',
    },
    plugs: {
      fits: 'Sursa are conectorii ceruți de placa video.',
      warning: 'Sursa nu are conector cu 16 pini, așa că placa video are nevoie de un adaptor.',
      does_not_fit: 'Sursa nu are destui conectori pentru placa video.',
      unknown: 'sursa are conectorii ceruți de placa video',
    },
    psuFormFactor: {
      fits: 'Carcasa primește surse {{psu.psuFormFactor}}.',
      does_not_fit: 'Sursa este {{psu.psuFormFactor}}, iar carcasa cere {{case.psuFormFactors}}.',
      unknown: 'sursa încape în carcasă',
    },
    videoOutput: {
      fits: 'Procesorul are grafică integrată. Pentru jocuri noi, adaugă o placă video.',
      does_not_fit: 'Procesorul nu are grafică integrată, deci ai nevoie de o placă video.',
      unknown: 'procesorul dă imagine fără placă video',
    },
    boxedCooler: {
      fits: 'Procesorul vine cu propriul cooler.',
      does_not_fit: 'Procesorul vine fără cooler, deci trebuie să alegi unul.',
      unknown: 'procesorul vine cu un cooler',
    },
  },
});
