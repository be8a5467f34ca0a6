import type { NewPurchaseOrder, ToBuyRow } from '@rigshop/contracts/catalog';
import { tabStore } from '@rigshop/ui/tab-store';
import { useEffect, useState } from 'react';
import { standingChoice, type Choice, type Choices } from './basket';

interface Draft {
  choices: Choices;
  /** By supplier. */
  notes: Partial<Record<number, string>>;
}

interface Choosing extends Draft {
  addedIds: number[];
  /** Takes the product's row, if the list has it. */
  choose: (productId: number, change: Choice, row?: ToBuyRow) => void;
  writeNote: (supplierId: number, note: string) => void;
  forget: (ordered: NewPurchaseOrder[]) => void;
}

const store = tabStore<Draft>('rigshop.toBuy');

function without<Value>(all: Partial<Record<number, Value>>, ids: number[]): Partial<Record<number, Value>> {
  return Object.fromEntries(Object.entries(all).filter(([id]) => !ids.includes(Number(id))));
}

/** The owner's changes to the list, which outlast a look at one of the orders that it links to. */
export function useChoices(): Choosing {
  const [draft, setDraft] = useState<Draft>(() => ({ choices: {}, notes: {}, ...store.read() }));
  useEffect(() => store.change(draft), [draft]);
  return {
    ...draft,
    addedIds: Object.entries(draft.choices).flatMap(([id, choice]) => (choice?.isAdded ? Number(id) : [])),
    choose: (productId, change, row) =>
      setDraft(({ choices, notes }) => ({
        notes,
        choices: {
          ...choices,
          [productId]: { ...(row && standingChoice(row, choices[productId])), ...change },
        },
      })),
    writeNote: (supplierId, note) =>
      setDraft(({ choices, notes }) => ({ choices, notes: { ...notes, [supplierId]: note } })),
    forget: (ordered) =>
      setDraft(({ choices, notes }) => ({
        choices: without(
          choices,
          ordered.flatMap(({ lines }) => lines.map(({ productId }) => productId)),
        ),
        notes: without(
          notes,
          ordered.map(({ supplierId }) => supplierId),
        ),
      })),
  };
}
