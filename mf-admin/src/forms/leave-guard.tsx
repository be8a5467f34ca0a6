import { useBlocker, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Dialog, HoldLeaving } from '@rigshop/ui/dialog';
import { Prose } from '@rigshop/ui/layout';
import { AFTER_SAVE, hasUnsavedWithin } from '@rigshop/ui/unsaved';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { hasSettingsDraft } from '../settings/stored-draft';

function warnOfUnload(event: Event): void {
  if (hasUnsavedWithin(document) || hasSettingsDraft()) event.preventDefault();
}

/** Asks before unsaved edits are dropped: by a link, Back, closing their dialog, or closing or reloading the tab. */
export function LeaveGuard({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('admin');
  // Each question has its own number, so that the closing of one cannot swallow the next.
  const [held, setHeld] = useState<{ number: number; leave?: () => void }>({ number: 0 });
  const hold = useCallback((area: Node, leave?: () => void): boolean => {
    const isUnsaved = hasUnsavedWithin(area);
    if (isUnsaved) setHeld(({ number }) => ({ number: number + 1, leave }));
    return isUnsaved;
  }, []);
  const blocker = useBlocker(({ currentLocation: from, nextLocation: to, historyAction }) => {
    // A search box and the language switch rewrite the address in place.
    const stays =
      from.pathname === to.pathname && (from.search === to.search || `${historyAction}` === 'REPLACE');
    return !stays && to.state !== AFTER_SAVE && hold(document);
  });
  useEffect(() => {
    window.addEventListener('beforeunload', warnOfUnload);
    return () => window.removeEventListener('beforeunload', warnOfUnload);
  }, []);

  function stay(): void {
    setHeld({ number: held.number });
    blocker.reset?.();
  }
  function leave(): void {
    setHeld({ number: held.number });
    (held.leave ?? blocker.proceed)?.();
  }
  return (
    <HoldLeaving value={hold}>
      {children}
      {(held.leave || blocker.state === 'blocked') && (
        <Dialog key={held.number} title={t('edits.unsaved')} role="alertdialog" onClose={stay}>
          {(close) => (
            <>
              <Prose>{t('edits.unsavedText')}</Prose>
              <Actions>
                <Button onClick={close}>{t('edits.stay')}</Button>
                <Button look="danger" onClick={leave}>
                  {t('edits.leave')}
                </Button>
              </Actions>
            </>
          )}
        </Dialog>
      )}
    </HoldLeaving>
  );
}
