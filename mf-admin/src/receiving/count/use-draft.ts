import { api, send } from '@rigshop/shell-api/client';
import { randomKey } from '@rigshop/ui/random-key';
import { tabStore } from '@rigshop/ui/tab-store';
import { useRef, useState } from 'react';
import { buzz } from '../../shipping/scan-field';
import { NO_TYPED_COSTS, type TypedCosts } from '../typed-costs';
import {
  isOver,
  NO_PAPER,
  NO_TALLY,
  rowsOf,
  scanFailed,
  scanKnown,
  scanOnPaper,
  type Paper,
  type Tally,
} from './tally';

const UNDOABLE = 50;

export interface Draft {
  /** It lasts as long as the draft, so goods whose reply was lost are not received twice. */
  key: string;
  tally: Tally;
  supplier: { id: number; name: string } | null;
  documentNumber: string;
  note: string;
  /** By product. */
  costs: TypedCosts;
  onPaper: Record<number, number | undefined>;
}

export interface Counting {
  draft: Draft;
  edit: (parts: Partial<Draft>) => void;
  change: (step: (tally: Tally) => Tally) => void;
  /** Give a paper that is newer than the one on the page. */
  scan: (code: string, paper?: Paper) => void;
  /** Scans are still being looked up. */
  isBusy: boolean;
  undo?: () => void;
  startOver: () => void;
}

const drafts = tabStore<Record<string, Draft | undefined>>('rigshop.receipts');

function newDraft(): Draft {
  return {
    key: randomKey(),
    tally: NO_TALLY,
    supplier: null,
    documentNumber: '',
    note: '',
    costs: NO_TYPED_COSTS,
    onPaper: {},
  };
}

/** What has been counted of one delivery. It outlasts a reload and a visit to another page. */
export function useDraft(name: string, paper: Paper | null, supplierId: number | null): Counting {
  const [draft, setDraft] = useState(() => drafts.read()[name] ?? newDraft());
  const [earlier, setEarlier] = useState<Tally[]>([]);
  const [waiting, setWaiting] = useState(0);
  // A scanner waits neither for a render nor for a reply, so each scan takes its turn and sees those before it.
  const latest = useRef(draft);
  const queue = useRef(Promise.resolve());

  function edit(parts: Partial<Draft>): void {
    latest.current = { ...latest.current, ...parts };
    drafts.change({ [name]: latest.current });
    setDraft(latest.current);
  }
  function change(step: (tally: Tally) => Tally): void {
    const before = latest.current.tally;
    setEarlier((all) => [...all, before].slice(-UNDOABLE));
    edit({ tally: step(before) });
  }
  async function take(code: string, on: Paper | null): Promise<void> {
    const { tally: before, supplier } = latest.current;
    const onPaper = scanOnPaper(before, on ?? NO_PAPER, code);
    const query = { code, supplierId: supplierId ?? supplier?.id };
    const known = onPaper ? null : await send(api('GET /admin/scanned-codes', { query })).catch(() => null);
    change((now) => onPaper ?? (known ? scanKnown(now, code, known) : scanFailed(now, code)));
    const { tally } = latest.current;
    const isExcess = rowsOf(tally, on).some((row) => row.product.productId === tally.current && isOver(row));
    if (isExcess || tally.problems[0]?.code === code) buzz();
  }
  function scan(code: string, on = paper): void {
    setWaiting((count) => count + 1);
    queue.current = queue.current.then(() => take(code, on)).finally(() => setWaiting((count) => count - 1));
  }
  function undo(): void {
    edit({ tally: earlier.at(-1) ?? NO_TALLY });
    setEarlier(earlier.slice(0, -1));
  }
  function startOver(): void {
    edit(newDraft());
    drafts.change({ [name]: undefined });
    setEarlier([]);
  }
  return {
    draft,
    edit,
    change,
    scan,
    isBusy: waiting > 0,
    undo: earlier.length > 0 ? undo : undefined,
    startOver,
  };
}
