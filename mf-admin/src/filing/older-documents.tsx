import type { FilingTasks, OlderDecision } from '@rigshop/contracts/documents';
import { dayOf } from '@rigshop/romania/calendar';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { useMay } from '../session/use-session';

function DecisionForm({
  decision,
  onDone,
}: Pick<OlderDecision, 'decision'> & { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const [today] = useState(() => dayOf(new Date()));
  const decide = useChangeForm(
    { issuedUntil: today },
    (typed) => api('POST /admin/older-filings', { body: { decision, ...typed } }),
    t('filing.older.decided'),
    onDone,
  );
  return (
    <ChangeForm change={decide} submit={t(`filing.older.${decision}`)}>
      <Prose>{t(`filing.older.${decision}Text`)}</Prose>
      <TextField
        type="date"
        max={today}
        label={t('filing.older.until')}
        {...decide.field('issuedUntil', isFilled)}
      />
    </ChangeForm>
  );
}

/** The decision is offered only beside the list that it is about. */
export function OlderDocuments({ tasks, areListed }: { tasks: FilingTasks; areListed: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const mayDecide = useMay()('POST /admin/older-filings');
  if (tasks.older.count === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t('filing.older.count', { count: tasks.older.count })}</p>
      <Hint>{t(tasks.listedAt ? 'filing.older.checked' : 'filing.older.checking')}</Hint>
      <Actions>
        {!areListed && (
          <ButtonLink look="small" to="/admin/invoices?state=older">
            {t('filing.older.see')}
          </ButtonLink>
        )}
        {areListed &&
          mayDecide &&
          (['filed', 'send'] as const).map((decision) => (
            <DialogButton key={decision} look="small" label={t(`filing.older.${decision}`)}>
              {(close) => <DecisionForm decision={decision} onDone={close} />}
            </DialogButton>
          ))}
      </Actions>
    </Notice>
  );
}
