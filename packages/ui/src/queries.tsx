import { ROUTE_FACTS } from '@rigshop/contracts/route-facts';
import { LEADS_TO, type Topic } from '@rigshop/contracts/topics';
import { ApiFailure, Outlet, useLanguage, type Page } from '@rigshop/shell-api';
import { readPage, send, type Call } from '@rigshop/shell-api/client';
import {
  QueryClient,
  QueryClientProvider,
  useQuery,
  type Query,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';

/** When to ask again for what follows a write by events, which mostly takes under a second. */
const FOLLOW_UP_MS = [1000, 3000];
const QUICK_POLLS = 5;

// The shell's API client already retries what is worth retrying, and says at once when the network is gone.
export const queries = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

let wordedIn: string | undefined;

/** The parent route of a remote that renders only in the browser. */
export function WithQueries(): ReactNode {
  const language = useLanguage();
  // Replies are worded in a language. The old ones stay until the new arrive, and so does what is typed on the page.
  useEffect(() => {
    if (wordedIn && wordedIn !== language) void queries.invalidateQueries();
    wordedIn = language;
  }, [language]);
  return (
    <QueryClientProvider client={queries}>
      <Outlet />
    </QueryClientProvider>
  );
}

type Options<Data> = Omit<UseQueryOptions<Data>, 'queryKey'>;

/** For `useQuery`, `useQueries` and the like. Give a `queryFn` where the reply needs more than `send`. */
export function queryOf<Data>(
  call: Call<Data>,
  variant?: unknown,
): { queryKey: unknown[]; queryFn: () => Promise<Data> } {
  return { queryKey: [call.route, call.address, call.body, variant], queryFn: () => send(call) };
}

export function pageQueryOf<Row>(
  call: Call<Row[]>,
  variant?: unknown,
): ReturnType<typeof queryOf<Page<Row>>> {
  return { ...queryOf(call, ['page', variant]), queryFn: () => readPage(call) };
}

/**
 * `follows` is the state of something else, such as an order, that this reply catches up with by events. It is
 * asked for a few times at first and after each change of that state, and then slowly.
 */
type ReadOptions<Data> = Options<Data> & { follows?: unknown };

function following<Data>({ address }: Call, { follows, ...options }: ReadOptions<Data>): Options<Data> {
  if (follows === undefined) return options;
  return {
    placeholderData: (previous, query) => (query?.queryKey[1] === address ? previous : undefined),
    refetchInterval: ({ state }) => (state.dataUpdateCount < QUICK_POLLS ? 1000 : 10_000),
    ...options,
  };
}

export function useRead<Reply>(
  call: Call<Reply>,
  options: ReadOptions<NoInfer<Reply>> = {},
): UseQueryResult<Reply> {
  return useQuery({ ...queryOf(call, options.follows), ...following(call, options) });
}

export function usePage<Row>(
  call: Call<Row[]>,
  options: ReadOptions<Page<NoInfer<Row>>> = {},
): UseQueryResult<Page<Row>> {
  return useQuery({ ...pageQueryOf(call, options.follows), ...following(call, options) });
}

function refresh(topics: readonly Topic[], isWanted = (_owner?: string): boolean => true): Promise<void> {
  const predicate = ({ queryKey: [route] }: Query): boolean => {
    const read = ROUTE_FACTS[String(route)];
    // What no contract describes may show anything.
    return (
      isWanted(read?.owner) && (read?.topics.some((topic) => topics.includes(topic)) ?? topics.length > 0)
    );
  };
  return queries.invalidateQueries({ predicate });
}

/**
 * Makes a write, and asks again for what it changes. It ends once the reads of its own service are fresh, and
 * waits for no other. A failure counts too: it may have gone through, or have met someone else's change.
 */
export async function write<Reply>(
  call: Call<Reply>,
  make: (call: Call<Reply>) => Promise<Reply> = send,
): Promise<Reply> {
  const { owner, topics = [] } = ROUTE_FACTS[call.route] ?? {};
  const later = topics.flatMap((topic) => LEADS_TO[topic] ?? []);
  const refreshChanged = (): Promise<void> => {
    void refresh([...topics, ...later], (other) => other !== owner);
    return refresh([...topics, ...later], (other) => other === owner);
  };
  const reply = await make(call).catch(async (error: unknown) => {
    const status = error instanceof ApiFailure ? error.status : 0;
    if (status === 401 || status === 403) void refresh(['session']);
    const fresh = refreshChanged();
    // After a conflict a form offers the other version, so that must have been read.
    if (status === 409) await fresh;
    throw error;
  });
  for (const delay of FOLLOW_UP_MS) setTimeout(() => void refresh(later), delay);
  await refreshChanged();
  return reply;
}
