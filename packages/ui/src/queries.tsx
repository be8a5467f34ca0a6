import { Outlet } from '@rigshop/shell-api';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';

// The shell's API client already retries what is worth retrying, and says at once when the network is gone.
const client = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

/** The parent route of a remote that renders only in the browser. */
export function WithQueries(): ReactNode {
  return (
    <QueryClientProvider client={client}>
      <Outlet />
    </QueryClientProvider>
  );
}
