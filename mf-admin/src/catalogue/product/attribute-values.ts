import type { Attributes } from '@rigshop/contracts/catalog';

export type Kind = Attributes['kind'];

/** How an attribute is typed in. `texts` and `counts` are lists between commas. */
export type Input =
  'text' | 'texts' | 'count' | 'counts' | 'size' | 'flag' | { one: string[] } | { many: string[] };

/** As a form holds them. */
export type AttributeValues = Record<string, string | string[] | false | undefined>;

const MEMORY_TYPES = ['DDR4', 'DDR5'];
const BOARD_FORMATS = ['E-ATX', 'ATX', 'Micro-ATX', 'Mini-ITX'];
const PSU_FORMATS = ['ATX', 'SFX'];

export const PARTS: { [K in Kind]: Record<Exclude<keyof Extract<Attributes, { kind: K }>, 'kind'>, Input> } =
  {
    pc: { cpuFamily: 'text', gpuChip: 'text', memoryGb: 'count' },
    cpu: {
      cpuFamily: 'text',
      generation: 'text',
      socket: 'text',
      cores: 'count',
      threads: 'count',
      boostGhz: 'size',
      tdpW: 'count',
      peakW: 'count',
      memoryTypes: { many: MEMORY_TYPES },
      maxMemoryGb: 'count',
      integratedGraphics: 'flag',
      boxedCooler: 'flag',
    },
    motherboard: {
      socket: 'text',
      chipset: 'text',
      formFactor: { one: BOARD_FORMATS },
      generations: 'texts',
      generationsAfterBiosUpdate: 'texts',
      memoryType: { one: MEMORY_TYPES },
      memorySlots: 'count',
      maxMemoryGb: 'count',
      maxMemoryMts: 'count',
      m2Slots: 'count',
      sataPorts: 'count',
      wifi: 'flag',
    },
    memory: {
      memoryType: { one: MEMORY_TYPES },
      memoryGb: 'count',
      sticks: 'count',
      speedMts: 'count',
      casLatency: 'count',
    },
    gpu: {
      gpuChip: 'text',
      videoMemoryGb: 'count',
      lengthMm: 'size',
      thicknessSlots: 'size',
      peakW: 'count',
      recommendedPsuW: 'count',
      pcie8PinPlugs: 'count',
      pcie16PinPlugs: 'count',
    },
    drive: {
      driveFormat: { one: ['M.2 2280', '2.5"', '3.5"'] },
      driveInterface: { one: ['PCIe 3.0', 'PCIe 4.0', 'PCIe 5.0', 'SATA'] },
      capacityGb: 'count',
      readMbs: 'count',
    },
    psu: {
      powerW: 'count',
      psuFormFactor: { one: PSU_FORMATS },
      efficiency: 'text',
      modular: 'flag',
      pcie8PinPlugs: 'count',
      pcie16PinPlugs: 'count',
    },
    case: {
      boardFormFactors: { many: BOARD_FORMATS },
      psuFormFactors: { many: PSU_FORMATS },
      maxGpuLengthMm: 'size',
      maxGpuThicknessSlots: 'size',
      maxCoolerHeightMm: 'size',
      radiatorsMm: 'counts',
    },
    cooler: { sockets: 'texts', heightMm: 'size', radiatorMm: 'count', coolingW: 'count' },
    monitor: { diagonalInches: 'size', resolution: 'text', refreshHz: 'count', panel: 'text' },
    peripheral: {
      connections: 'texts',
      wireless: 'flag',
      weightG: 'count',
      layout: 'text',
      sensorDpi: 'count',
    },
  };

/** Stands for a list that is known to be empty, where an empty field means unknown. */
const NONE = '-';

/** With a decimal comma or point. NaN for anything else, a number with three decimals among it. */
export function readNumber(typed: string): number {
  return /^\d+([.,]\d\d?)?$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : Number.NaN;
}

function listed(typed: string): string[] {
  return typed.trim() === NONE
    ? []
    : typed
        .split(/[,;]/)
        .map((item) => item.trim())
        .filter(Boolean);
}

export function isValid(input: Input, typed: AttributeValues[string]): boolean {
  if (typeof typed !== 'string' || typed.trim() === '') return true;
  if (input === 'size') return readNumber(typed) > 0;
  if (input === 'count') return /^\d+$/.test(typed.trim());
  return input !== 'counts' || listed(typed).every((item) => /^\d+$/.test(item));
}

function inputsOf(kind: Kind): [name: string, input: Input][] {
  return Object.entries<Input>(PARTS[kind]);
}

export function toAttributeValues(attributes: Attributes | null): AttributeValues {
  const stored: Record<string, string | number | boolean | (string | number)[] | undefined> = {
    ...attributes,
  };
  const values = (attributes ? inputsOf(attributes.kind) : []).map(([name, input]) => {
    const value = stored[name];
    if (typeof input === 'object' && 'many' in input) return [name, value ?? []];
    return [name, Array.isArray(value) ? value.join(', ') || NONE : String(value ?? '')];
  });
  return Object.fromEntries(values) as AttributeValues;
}

function read(input: Input, typed: string): unknown {
  if (input === 'flag') return typed === 'true';
  if (input === 'count' || input === 'size') return readNumber(typed);
  if (input === 'counts') return listed(typed).map(Number);
  return input === 'texts' ? listed(typed) : typed;
}

/** An empty field is left out, which means unknown. */
export function toAttributes(kind: Kind | '', values: AttributeValues): Record<string, unknown> | null {
  if (kind === '') return null;
  const known = inputsOf(kind).flatMap(([name, input]): [string, unknown][] => {
    const typed = values[name] || '';
    if (typeof typed === 'string') return typed.trim() === '' ? [] : [[name, read(input, typed.trim())]];
    const ticked =
      typeof input === 'object' && 'many' in input ? input.many.filter((each) => typed.includes(each)) : [];
    return ticked.length > 0 ? [[name, ticked]] : [];
  });
  return { kind, ...Object.fromEntries(known) };
}
