import type { Attributes } from '@rigshop/contracts/catalog';
import { defineTexts } from './define-texts';

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
export type Label = [ro: string, en: string, unit?: string];

/** The free-text specifications that have a known name. */
export const WRITTEN: Record<string, Label> = {
  cpu: ['Procesor', 'Processor'],
  gpu: ['Placă video', 'Graphics'],
  ram: ['Memorie', 'Memory'],
  storage: ['Stocare', 'Storage'],
  psu: ['Sursă', 'Power supply'],
  cooling: ['Răcire', 'Cooling'],
  performance1080p: ['Performanță la 1080p', 'Performance at 1080p'],
  performance1440p: ['Performanță la 1440p', 'Performance at 1440p'],
};

/** In the order in which they are shown. */
export const TYPED: Record<Exclude<KeysOf<Attributes>, 'kind'>, Label> = {
  cpuFamily: ['Familie', 'Family'],
  generation: ['Generație', 'Generation'],
  gpuChip: ['Procesor grafic', 'Graphics processor'],
  videoMemoryGb: ['Memorie video', 'Video memory', 'GB'],
  socket: ['Soclu', 'Socket'],
  sockets: ['Socluri compatibile', 'Sockets'],
  chipset: ['Chipset', 'Chipset'],
  formFactor: ['Format', 'Form factor'],
  cores: ['Nuclee', 'Cores'],
  threads: ['Fire de execuție', 'Threads'],
  boostGhz: ['Frecvență maximă', 'Boost clock', 'GHz'],
  generations: ['Procesoare acceptate', 'Supported processors'],
  generationsAfterBiosUpdate: ['După actualizarea BIOS', 'After a BIOS update'],
  memoryGb: ['Capacitate totală', 'Total capacity', 'GB'],
  memoryType: ['Tip de memorie', 'Memory type'],
  memoryTypes: ['Memorie acceptată', 'Supported memory'],
  sticks: ['Module', 'Modules'],
  speedMts: ['Viteză', 'Speed', 'MT/s'],
  casLatency: ['Latență CAS', 'CAS latency'],
  memorySlots: ['Sloturi de memorie', 'Memory slots'],
  maxMemoryGb: ['Memorie maximă', 'Maximum memory', 'GB'],
  maxMemoryMts: ['Viteza maximă a memoriei', 'Maximum memory speed', 'MT/s'],
  m2Slots: ['Sloturi M.2', 'M.2 slots'],
  sataPorts: ['Porturi SATA', 'SATA ports'],
  wifi: ['Wi-Fi', 'Wi-Fi'],
  capacityGb: ['Capacitate', 'Capacity', 'GB'],
  driveFormat: ['Format', 'Form factor'],
  driveInterface: ['Interfață', 'Interface'],
  readMbs: ['Citire secvențială', 'Sequential read', 'MB/s'],
  powerW: ['Putere', 'Power', 'W'],
  psuFormFactor: ['Format', 'Form factor'],
  efficiency: ['Eficiență', 'Efficiency'],
  modular: ['Cabluri modulare', 'Modular cables'],
  tdpW: ['TDP', 'TDP', 'W'],
  peakW: ['Consum maxim', 'Peak draw', 'W'],
  recommendedPsuW: ['Sursă recomandată', 'Recommended supply', 'W'],
  pcie8PinPlugs: ['Conectori PCIe cu 8 pini', '8-pin PCIe plugs'],
  pcie16PinPlugs: ['Conectori PCIe cu 16 pini', '16-pin PCIe plugs'],
  integratedGraphics: ['Grafică integrată', 'Integrated graphics'],
  boxedCooler: ['Cooler inclus', 'Cooler included'],
  lengthMm: ['Lungime', 'Length', 'mm'],
  thicknessSlots: ['Grosime, în sloturi', 'Thickness, in slots'],
  heightMm: ['Înălțime', 'Height', 'mm'],
  radiatorMm: ['Radiator', 'Radiator', 'mm'],
  coolingW: ['Capacitate de răcire', 'Cooling capacity', 'W'],
  boardFormFactors: ['Plăci de bază acceptate', 'Motherboards'],
  psuFormFactors: ['Surse acceptate', 'Power supplies'],
  maxGpuLengthMm: ['Lungimea maximă a plăcii video', 'Longest graphics card', 'mm'],
  maxGpuThicknessSlots: ['Grosimea maximă a plăcii video, în sloturi', 'Thickest graphics card, in slots'],
  maxCoolerHeightMm: ['Înălțimea maximă a coolerului', 'Tallest cooler', 'mm'],
  radiatorsMm: ['Radiatoare acceptate', 'Radiators', 'mm'],
  diagonalInches: ['Diagonală', 'Screen size', 'in'],
  resolution: ['Rezoluție', 'Resolution'],
  refreshHz: ['Rată de reîmprospătare', 'Refresh rate', 'Hz'],
  panel: ['Panou', 'Panel'],
  layout: ['Aranjamentul tastelor', 'Layout'],
  connections: ['Conectare', 'Connections'],
  wireless: ['Fără fir', 'Wireless'],
  sensorDpi: ['Senzor', 'Sensor', 'DPI'],
  weightG: ['Greutate', 'Weight', 'g'],
};

function column(table: Record<string, Label>, at: 0 | 1): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([name, label]) => [name, label[at]]));
}

export const useSpecificationText = defineTexts({
  ro: { yes: 'Da', no: 'Nu', written: column(WRITTEN, 0), typed: column(TYPED, 0) },
  en: { yes: 'Yes', no: 'No', written: column(WRITTEN, 1), typed: column(TYPED, 1) },
});
