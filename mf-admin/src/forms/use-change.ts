import { showToast } from '@rigshop/shell-api';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';

interface Change<Input> {
  /** The first word of the query that it changes. */
  of: 'order' | 'account' | 'list' | 'own';
  send: (input: Input) => Promise<unknown>;
  done: string;
  onDone?: () => void;
}

/** A write by staff. It is pending until its own query is fresh, and waits for no other service's. */
export function useChange<Input = void>({
  of,
  send,
  done,
  onDone,
}: Change<Input>): UseMutationResult<unknown, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (input: Input) => send(input),
    async onSettled(_reply, error) {
      void queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== of });
      const fresh = queries.invalidateQueries({ queryKey: [of] });
      if (error) return;
      await fresh;
      showToast(done);
      onDone?.();
    },
  });
}
