import { showToast } from '@rigshop/shell-api';
import type { Call } from '@rigshop/shell-api/client';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { write } from './queries';

/** A write as a mutation. `done` is said in a toast, once what it changed has been read again. */
export function useChange<Reply, Input = void>(
  toCall: (input: Input) => Call<Reply>,
  done?: string,
  onDone?: (reply: Reply) => unknown,
): UseMutationResult<Reply, Error, Input> {
  return useMutation({
    mutationFn: (input: Input) => write(toCall(input)),
    onSuccess(reply) {
      if (done) showToast(done);
      return onDone?.(reply);
    },
  });
}
