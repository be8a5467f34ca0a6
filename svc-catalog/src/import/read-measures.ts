import type { ImportField } from '@rigshop/contracts/catalog';
import type { MeasureName } from '@rigshop/contracts/plain-fields';
import { readMeasure, splitUnit, type Quantity } from '@rigshop/contracts/read-measure';
import type { Cells } from './columns';
import type { SourceRow } from './entry';
import { MEASURE_COLUMNS, SIDES, unitInHeading } from './measure-headings';
import type { Warn } from './notes';

type Measured = Partial<Record<MeasureName, number>>;

/** One number of a row. `unit` is its heading's, and counts where the text names none. */
interface Figure {
  name: MeasureName;
  text: string;
  unit: number | undefined;
  column: ImportField;
}

/**
 * What a row's numbers say when no unit is named. `usual` is kilograms or centimetres. A weight such as `1.200` is
 * `either`: the same in kilograms as in grams. An `open` one is usual, unless the other rows put its column in doubt.
 */
type Hint = 'usual' | 'open' | 'either' | 'unusual';

const NOTES = {
  weight: { unread: 'not_a_weight', unclear: 'weight_without_unit' },
  side: { unread: 'not_a_size', unclear: 'size_without_unit' },
} as const;

const DOUBTFUL_SHARE = 0.25;
const SAMPLE_ROWS = 2000;

/** In `45 x 20 x 48 cm`, the one unit is that of every side. */
function sidesIn(cell: string): string[] {
  const sides = cell.replace(/[()]/g, ' ').split(/[x×*]/i, 4);
  const [unit = '', another] = new Set(sides.map((side) => splitUnit(side)[1]).filter(Boolean));
  const withUnits = sides.map((side) => (splitUnit(side)[1] ? side : `${side} ${unit}`));
  return sides.length === 3 && (!another || sides.every((side) => splitUnit(side)[1])) ? withUnits : [];
}

function isBare({ text, unit }: Figure): boolean {
  return unit === undefined && splitUnit(text)[1] === '';
}

function hintOf(figures: Figure[], quantity: Quantity): Hint | undefined {
  const numbers = figures.filter(isBare).map(({ text }) => text.replace(/[\s']/g, '').replace(',', '.'));
  const largest = Math.max(0, ...numbers.map((number) => Number(number) || 0));
  if (largest === 0) return undefined;
  if (quantity === 'side') return largest >= 100 || largest < 2 ? 'unusual' : 'open';
  if (/^[1-9]\d?\.\d{3}$/.test(numbers.join())) return 'either';
  if (largest >= 50) return 'unusual';
  return largest < 10 && numbers.join().includes('.') ? 'usual' : 'open';
}

/** Spread over the file, and few enough to be judged without holding up a sale. */
function sampleOf(rows: SourceRow[], quantity: Quantity): SourceRow[] {
  const filled = rows.filter(({ cells }) => MEASURE_COLUMNS[quantity].some((column) => cells[column]));
  const step = Math.ceil(filled.length / SAMPLE_ROWS);
  return filled.filter((_row, at) => at % step === 0);
}

function isInDoubt(hints: Hint[]): boolean {
  const count = (hint: Hint): number => hints.filter((each) => each === hint).length;
  const against = count('unusual') + count('either');
  return against >= hints.length * DOUBTFUL_SHARE && against > count('usual');
}

/** Reads the weights and sizes of one file. One that is not sure is a warning, and costs its row nothing else. */
export class MeasureReader {
  private readonly units = new Map<ImportField, number | undefined>();
  private readonly doubted: Quantity[];

  constructor(
    rows: SourceRow[],
    private readonly headingOf: (field: ImportField) => string,
  ) {
    this.units.set('weightKg', unitInHeading(headingOf('weightKg'), 'weight'));
    for (const column of [...SIDES, 'dimensions'] as const)
      this.units.set(column, unitInHeading(headingOf(column), 'side'));
    this.doubted = (['weight', 'side'] as const).filter((quantity) =>
      isInDoubt(
        sampleOf(rows, quantity).flatMap(
          ({ cells }) => hintOf(this.figuresOf(cells, quantity), quantity) ?? [],
        ),
      ),
    );
  }

  read(cells: Cells, warn: Warn): Measured {
    return { ...this.readAll(cells, 'weight', warn), ...this.readAll(cells, 'side', warn) };
  }

  private figuresOf(cells: Cells, quantity: Quantity): Figure[] {
    const figure = (name: MeasureName, column: ImportField, text = ''): Figure => ({
      name,
      column,
      text,
      unit: this.units.get(column),
    });
    const names = quantity === 'weight' ? (['weightKg'] as const) : SIDES;
    const apart = names.filter((name) => cells[name]).map((name) => figure(name, name, cells[name]));
    if (quantity === 'weight' || apart.length > 0 || !cells.dimensions) return apart;
    const sides = sidesIn(cells.dimensions.slice(0, 200));
    return SIDES.map((name, at) => figure(name, 'dimensions', sides[at]));
  }

  /** The sides of a row count together or not at all. Other shops write 0 for what they do not know. */
  private readAll(cells: Cells, quantity: Quantity, warn: Warn): Measured {
    const figures = this.figuresOf(cells, quantity);
    const hint = hintOf(figures, quantity);
    const lacksUnit = hint === 'unusual' || (hint === 'open' && this.doubted.includes(quantity));
    const measured: Measured = {};
    for (const figure of figures) {
      const { name, text, unit, column } = figure;
      const value = readMeasure(text, quantity, unit);
      const isUnclear = lacksUnit && isBare(figure);
      if (isUnclear || typeof value !== 'number') {
        warn(
          isUnclear ? NOTES[quantity].unclear : NOTES[quantity].unread,
          this.headingOf(column),
          cells[column],
        );
        return {};
      }
      if (value > 0) measured[name] = value;
    }
    return measured;
  }
}
