import { missingSlots, type Parts } from './parts';
import { explain } from './reasons';
import { judgeFit, judgeGaps, worstOf } from './rules';

const GOOD = {
  cpu: {
    kind: 'cpu',
    socket: 'AM5',
    generation: 'Ryzen 9000',
    tdpW: 65,
    peakW: 125,
    memoryTypes: ['DDR5'],
    maxMemoryGb: 128,
    integratedGraphics: true,
    boxedCooler: true,
  },
  motherboard: {
    kind: 'motherboard',
    socket: 'am 5',
    formFactor: 'ATX',
    generations: ['Ryzen 9000'],
    generationsAfterBiosUpdate: [],
    memoryType: 'DDR5',
    memorySlots: 2,
    maxMemoryGb: 96,
    maxMemoryMts: 6000,
    m2Slots: 1,
    sataPorts: 0,
  },
  memory: { kind: 'memory', memoryType: 'DDR5', memoryGb: 96, sticks: 2, speedMts: 6000 },
  gpu: { kind: 'gpu', lengthMm: 300, thicknessSlots: 2.5, peakW: 400, pcie8PinPlugs: 0, pcie16PinPlugs: 1 },
  drive: { kind: 'drive', driveFormat: 'M.2 2280', driveInterface: 'PCIe 4.0' },
  psu: { kind: 'psu', powerW: 750, psuFormFactor: 'ATX', pcie8PinPlugs: 3, pcie16PinPlugs: 1 },
  case: {
    kind: 'case',
    boardFormFactors: ['ATX'],
    psuFormFactors: ['ATX'],
    maxGpuLengthMm: 300,
    maxGpuThicknessSlots: 2.5,
    maxCoolerHeightMm: 160,
    radiatorsMm: [240],
  },
  cooler: { kind: 'cooler', sockets: ['AM5'], heightMm: 160, coolingW: 125 },
} satisfies Parts;

function changed(changes: Record<string, object | null>): Parts {
  return Object.fromEntries(
    Object.entries(GOOD).flatMap(([slot, part]) =>
      changes[slot] === null ? [] : [[slot, { ...part, ...changes[slot] }]],
    ),
  );
}
const judge = (parts: Parts) => [...judgeFit(parts), ...judgeGaps(parts)];

test('parts that are exactly at their limits fit', () => {
  expect(judge(GOOD).filter(({ outcome }) => outcome !== 'fits')).toEqual([]);
  expect(missingSlots(GOOD)).toEqual([]);
});

test.each<[string, string, Record<string, object | null>]>([
  ['socket', 'does_not_fit', { motherboard: { socket: 'AM4' } }],
  ['generation', 'does_not_fit', { motherboard: { generations: [] } }],
  ['generation', 'warning', { motherboard: { generations: [], generationsAfterBiosUpdate: ['Ryzen 9000'] } }],
  ['boardMemoryType', 'does_not_fit', { motherboard: { memoryType: 'DDR4' } }],
  ['cpuMemoryType', 'does_not_fit', { cpu: { memoryTypes: ['DDR4'] } }],
  ['memorySlots', 'does_not_fit', { memory: { sticks: 4 } }],
  ['boardMemoryLimit', 'does_not_fit', { memory: { memoryGb: 128 } }],
  ['cpuMemoryLimit', 'does_not_fit', { cpu: { maxMemoryGb: 64 } }],
  ['memorySpeed', 'note', { memory: { speedMts: 6400 } }],
  ['singleStick', 'note', { memory: { sticks: 1 } }],
  ['boardFormFactor', 'does_not_fit', { motherboard: { formFactor: 'E-ATX' } }],
  ['cardLength', 'does_not_fit', { gpu: { lengthMm: 301 } }],
  ['cardThickness', 'does_not_fit', { gpu: { thicknessSlots: 3 } }],
  ['coolerSocket', 'does_not_fit', { cooler: { sockets: ['AM4'] } }],
  ['coolerHeight', 'does_not_fit', { cooler: { heightMm: 161 } }],
  ['radiator', 'does_not_fit', { cooler: { heightMm: undefined, radiatorMm: 360 } }],
  ['coolerHeat', 'warning', { cooler: { coolingW: 124 } }],
  ['driveConnection', 'does_not_fit', { motherboard: { m2Slots: 0 } }],
  ['driveConnection', 'does_not_fit', { drive: { driveFormat: '2.5"', driveInterface: 'SATA' } }],
  ['driveConnection', 'unknown', { drive: { driveInterface: 'SATA' } }],
  ['power', 'does_not_fit', { psu: { powerW: 599 } }],
  ['power', 'warning', { psu: { powerW: 600 } }],
  ['power', 'warning', { gpu: { recommendedPsuW: 850 } }],
  ['plugs', 'warning', { psu: { pcie16PinPlugs: 0 } }],
  ['plugs', 'does_not_fit', { psu: { pcie16PinPlugs: 0, pcie8PinPlugs: 2 } }],
  ['plugs', 'does_not_fit', { gpu: { pcie16PinPlugs: 0, pcie8PinPlugs: 4 } }],
  ['psuFormFactor', 'does_not_fit', { psu: { psuFormFactor: 'SFX' } }],
  ['videoOutput', 'does_not_fit', { gpu: null, cpu: { integratedGraphics: false } }],
  ['videoOutput', 'unknown', { gpu: null, cpu: { integratedGraphics: undefined } }],
  ['boxedCooler', 'does_not_fit', { cooler: null, cpu: { boxedCooler: false } }],
])('%s alone says %s for %j, with its reason', (rule, outcome, changes) => {
  const parts = changed(changes);
  expect(judge(parts).filter((each) => each.outcome !== 'fits')).toMatchObject([{ rule, outcome }]);
  expectReasons(parts);
});

function expectReasons(parts: Parts) {
  for (const language of ['ro', 'en'] as const)
    for (const { reason } of explain(judge(parts), parts, language))
      expect(reason).toMatch(/^(?!.*(undefined|NaN|\{\{| \.$))[A-Z].{15,}\.$/);
}

test('a value that a rule needs is never guessed', () => {
  const notNeeded =
    /^(kind|tdpW|integratedGraphics|boxedCooler|generationsAfterBiosUpdate|maxMemoryMts|speedMts|sataPorts|radiatorsMm)$/;
  for (const [slot, part] of Object.entries(GOOD)) {
    for (const name of Object.keys(part).filter((each) => !notNeeded.test(each))) {
      const parts = changed({ [slot]: { [name]: undefined } });
      expect([slot, name, worstOf(judge(parts))]).toEqual([slot, name, 'unknown']);
      expectReasons(parts);
    }
  }
});
