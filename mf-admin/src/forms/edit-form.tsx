import { useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import type { ComponentProps, MouseEventHandler, ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { ChangeForm, type Change } from './change-form';
import { conflictsOf } from './conflicts';
import type { Editing } from './use-edit';

interface ConflictProps {
  editing: Pick<Editing<unknown, FieldValues>, 'error' | 'saveOverTheirs' | 'takeTheirs'>;
  /** By a field's path, or by the first name in it. */
  labels: Record<string, string>;
}

/** The choice is taller than the button that it replaces, so on a phone it would begin below the screen. */
function reveal(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'nearest' });
}

/** An answer may appear under the pointer, and the rest of a double click on Save must not choose it. */
function onSingleClick(answer: () => unknown): MouseEventHandler {
  return ({ detail }) => {
    if (detail < 2) answer();
  };
}

export function Conflict({ editing, labels }: ConflictProps): ReactNode {
  const { t } = useTranslation('admin');
  const names = conflictsOf(editing.error).map(
    (path) => labels[path] ?? labels[path.split('.')[0] ?? ''] ?? path,
  );
  return (
    <>
      <Notice tone="danger">{t('edits.conflict', { fields: [...new Set(names)].join(', ') })}</Notice>
      <Actions>
        <Button look="secondary" onClick={onSingleClick(editing.saveOverTheirs)}>
          {t('edits.overwrite')}
        </Button>
        <Button ref={reveal} look="secondary" onClick={onSingleClick(editing.takeTheirs)}>
          {t('edits.reload')}
        </Button>
      </Actions>
    </>
  );
}

type EditFormProps<Values extends FieldValues> = ConflictProps &
  Pick<ComponentProps<typeof ChangeForm>, 'disabled' | 'meanings' | 'children'> & {
    editing: Change<Values>;
    submit?: string;
  };

export function EditForm<Values extends FieldValues>(props: EditFormProps<Values>): ReactNode {
  const { editing, labels, submit, ...form } = props;
  const { t } = useTranslation('admin');
  const conflict = conflictsOf(editing.error).length > 0 && <Conflict editing={editing} labels={labels} />;
  return <ChangeForm {...form} change={editing} submit={submit ?? t('save')} conflict={conflict} />;
}
