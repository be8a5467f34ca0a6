import type { OnlineMethod } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import { write } from '@rigshop/ui/queries';
import { useMutation, useMutationState } from '@tanstack/react-query';

const MUTATION_KEY = ['start-payment'];
const LEAVING_MS = 10_000;

interface Start {
  orderId: string;
  method: OnlineMethod;
  /** The sum that the buyer saw. The server refuses any other. */
  expectedCharge: number;
}

async function goToProvider({ orderId, ...body }: Start): Promise<void> {
  const { url } = await write(api('POST /payments/:orderId/attempts', { params: { orderId }, body }));
  // Whoever has gone on to another page meanwhile is left there.
  if (!location.href.includes(orderId)) return;
  location.assign(url);
  // Busy while the browser leaves, and ready again when Back restores this page.
  await new Promise((resolve) => {
    addEventListener('pageshow', resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

export function useStartPayment(): (start: Start) => void {
  return useMutation({ mutationKey: MUTATION_KEY, mutationFn: goToProvider }).mutate;
}

/** How the latest start stands. Checkout begins one and is gone, so the page that follows it asks here. */
export function useLatestStart(orderId: string, method: string): { isPending: boolean; error: Error | null } {
  const latest = useMutationState({ filters: { mutationKey: MUTATION_KEY } }).at(-1);
  const start = latest?.variables as Start | undefined;
  if (!latest || start?.orderId !== orderId) return { isPending: false, error: null };
  return { isPending: latest.status === 'pending', error: start.method === method ? latest.error : null };
}
