import { z } from 'zod';
import { line } from '../wire';

const name = line(60).min(1);
const count = z.int().min(0).max(1_000_000);
const size = z.number().positive().max(100_000);
const names = z.array(name).max(20);
const memoryType = z.enum(['DDR4', 'DDR5']);
const boardFormFactor = z.enum(['E-ATX', 'ATX', 'Micro-ATX', 'Mini-ITX']);
const psuFormFactor = z.enum(['ATX', 'SFX']);

type Part<Kind extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { kind: z.ZodLiteral<Kind> } & { [Key in keyof Shape]: z.ZodOptional<Shape[Key]> }
>;

/** Every value may be missing, and a missing value means unknown: it never passes for a fit. */
function part<const Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): Part<Kind, Shape> {
  const values: z.ZodRawShape = z.object(shape).partial().shape;
  return z.object({ kind: z.literal(kind), ...values }) as Part<Kind, Shape>;
}

/** What filters, comparison and compatibility checks read. A name ends in its unit. */
export const attributes = z.discriminatedUnion('kind', [
  part('pc', { cpuFamily: name, gpuChip: name, memoryGb: count }),
  part('cpu', {
    cpuFamily: name.describe('Such as `AMD Ryzen 7`'),
    generation: name.describe("Such as `Ryzen 9000`, as a board's lists spell it"),
    socket: name,
    cores: count,
    threads: count,
    boostGhz: size,
    tdpW: count,
    peakW: count.describe('The highest sustained draw, which the TDP understates'),
    memoryTypes: z.array(memoryType).max(2),
    maxMemoryGb: count,
    integratedGraphics: z.boolean(),
    boxedCooler: z.boolean(),
  }),
  part('motherboard', {
    socket: name,
    chipset: name,
    formFactor: boardFormFactor,
    generations: names.describe('CPU generations that it runs as sold'),
    generationsAfterBiosUpdate: names,
    memoryType,
    memorySlots: count,
    maxMemoryGb: count,
    maxMemoryMts: count,
    m2Slots: count,
    sataPorts: count,
    wifi: z.boolean(),
  }),
  part('memory', {
    memoryType,
    memoryGb: count.describe('Of the whole kit'),
    sticks: count,
    speedMts: count,
    casLatency: count,
  }),
  part('gpu', {
    gpuChip: name.describe('Such as `GeForce RTX 5070`'),
    videoMemoryGb: count,
    lengthMm: size,
    thicknessSlots: size,
    peakW: count,
    recommendedPsuW: count,
    pcie8PinPlugs: count,
    pcie16PinPlugs: count,
  }),
  part('drive', {
    driveFormat: z.enum(['M.2 2280', '2.5"', '3.5"']),
    driveInterface: z.enum(['PCIe 3.0', 'PCIe 4.0', 'PCIe 5.0', 'SATA']),
    capacityGb: count,
    readMbs: count,
  }),
  part('psu', {
    powerW: count,
    psuFormFactor,
    efficiency: name,
    modular: z.boolean(),
    pcie8PinPlugs: count,
    pcie16PinPlugs: count,
  }),
  part('case', {
    boardFormFactors: z.array(boardFormFactor).max(4),
    psuFormFactors: z.array(psuFormFactor).max(2),
    maxGpuLengthMm: size,
    maxGpuThicknessSlots: size,
    maxCoolerHeightMm: size,
    radiatorsMm: z.array(count).max(10),
  }),
  part('cooler', { sockets: names, heightMm: size, radiatorMm: count, coolingW: count }),
  part('monitor', { diagonalInches: size, resolution: name, refreshHz: count, panel: name }),
  part('peripheral', {
    connections: names,
    wireless: z.boolean(),
    weightG: count,
    layout: name,
    sensorDpi: count,
  }),
]);
export type Attributes = z.infer<typeof attributes>;
