import { hasCode } from '@rigshop/ui/failure';
import { useState } from 'react';

/**
 * What a dialog was opened on, though the page behind it is kept fresh. Once staff have been told that it changed,
 * it is what the page shows now.
 */
export function useSeen<Seen>(current: Seen, refusal: unknown): Seen {
  const [opened] = useState(current);
  return hasCode(refusal, 'refund_changed') || hasCode(refusal, 'goods_left') ? current : opened;
}
