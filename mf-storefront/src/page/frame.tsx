import { Outlet, useLocation, useNavigation } from '@rigshop/shell-api';
import { Loading } from '@rigshop/ui/feedback';
import { Container } from '@rigshop/ui/layout';
import { useEffect, useState, type ReactNode } from 'react';
import { CompareBar } from '../compare/compare-bar';
import styles from './frame.module.css';

const PATIENCE_MS = 250;
const SKELETONS: Record<string, number> = { '/products': 6, '/services': 4 };

/** The page that is taking a while to load. A quick one replaces the last without a flash in between. */
function useSlowDestination(): string | undefined {
  const { pathname } = useLocation();
  const destination = useNavigation().location;
  const [slowKey, setSlowKey] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSlowKey(destination?.key), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [destination?.key]);
  return destination && destination.key === slowKey && destination.pathname !== pathname
    ? destination.pathname
    : undefined;
}

export function Frame(): ReactNode {
  const slow = useSlowDestination();
  return (
    <>
      {slow && (
        <Container>
          <Loading />
          <div className={styles.skeletons} data-count={SKELETONS[slow]}>
            {Array.from({ length: SKELETONS[slow] ?? 0 }, (_item, position) => (
              <div key={position} />
            ))}
          </div>
        </Container>
      )}
      <div hidden={slow !== undefined}>
        <Outlet />
      </div>
      <CompareBar />
    </>
  );
}
