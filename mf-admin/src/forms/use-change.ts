import { showToast } from '@rigshop/shell-api';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { conflictsOf } from './conflicts';

export interface Change<Input> {
  /** The first word of the query that it changes. */
  of: 'order' | 'account' | 'list' | 'own' | 'settings';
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
      // After a conflict, the form offers the colleague's version, so that must have been read.
      if (!error || conflictsOf(error).length > 0) await fresh;
      if (error) return;
      showToast(done);
      onDone?.();
    },
  });
}
