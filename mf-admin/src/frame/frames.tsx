import type { FrameProps } from '@rigshop/shell-api';
import { queries } from '@rigshop/ui/queries';
import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { LeaveGuard } from '../forms/leave-guard';
import { SearchBox } from '../search/search-box';
import { useSession } from '../session/use-session';
import { ClaimEntry } from './current-entry';
import styles from './frame.module.css';
import { Menu, ShopLink } from './menu';

export function PlainFrame({
  languageSwitch,
  children,
  tools,
}: FrameProps & { tools?: ReactNode }): ReactNode {
  return (
    <div className={styles.frame}>
      <header>
        {tools || <ShopLink />}
        {languageSwitch}
      </header>
      {children}
    </div>
  );
}

function WithTools(props: FrameProps): ReactNode {
  const staff = useSession().data;
  const [claimed, claim] = useState<string | null>(null);
  const tools = staff && (
    <>
      <Menu staff={staff} claimed={claimed} />
      <SearchBox />
    </>
  );
  return (
    <ClaimEntry value={claim}>
      <PlainFrame {...props} tools={tools} />
    </ClaimEntry>
  );
}

/** It is plain until someone has signed in. */
export function StaffFrame(props: FrameProps): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <LeaveGuard>
        <WithTools {...props} />
      </LeaveGuard>
    </QueryClientProvider>
  );
}
