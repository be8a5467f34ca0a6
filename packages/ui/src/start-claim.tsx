import type { WarrantyItem } from '@rigshop/contracts/documents';
import { ApiFailure, useNavigate } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { useState, type FormEvent, type ReactNode } from 'react';
import { Actions, Button } from './button';
import { DialogButton } from './dialog';
import { SelectField, StackedForm, TextArea, TextField } from './fields';
import { useJobText } from './job-texts';
import { Hint, Prose } from './layout';
import { SendFailure } from './send-failure';
import { AFTER_SAVE, useUnsaved } from './unsaved';
import { useChange } from './use-change';

interface ClaimProps {
  orderId: string;
  item: Pick<WarrantyItem, 'line' | 'name' | 'quantity' | 'serials'>;
  /** Where jobs open, without the job's number. */
  jobsPath: string;
}

function ClaimForm({ orderId, item, jobsPath }: ClaimProps): ReactNode {
  const t = useJobText();
  const navigate = useNavigate();
  const { line, serials, quantity } = item;
  const areAllKnown = serials.length >= quantity;
  const [serial, setSerial] = useState(areAllKnown && serials.length === 1 ? (serials[0] ?? '') : '');
  const [problem, setProblem] = useState('');
  const [wasTried, setTried] = useState(false);
  const open = useChange(
    () =>
      api('POST /orders/:orderId/warranty-claims', { params: { orderId }, body: { line, serial, problem } }),
    undefined,
    ({ id }) => navigate(`${jobsPath}/${id}`, { state: AFTER_SAVE }),
  );
  const unsaved = useUnsaved(open);
  const lacksSerial = areAllKnown && serial === '';
  const lacksProblem = problem.trim().length < 3;
  const isRefused = open.error instanceof ApiFailure && 'serial' in open.error.fields;
  const serialField = {
    value: serial,
    error: (wasTried && lacksSerial) || isRefused ? t('claim.whichSerial') : undefined,
    onChange: ({ target }: { target: { value: string } }): void => setSerial(target.value),
  };

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (!lacksSerial && !lacksProblem) open.mutate();
  }
  return (
    <StackedForm {...unsaved} onSubmit={submit}>
      <Prose>{item.name}</Prose>
      {areAllKnown ? (
        <SelectField
          label={t('intake.serial')}
          options={serials.map((each) => [each, each])}
          {...serialField}
        >
          {serials.length > 1 && <option value="">{t('claim.choose')}</option>}
        </SelectField>
      ) : (
        <TextField label={t('claim.optionalSerial')} maxLength={60} autoComplete="off" {...serialField} />
      )}
      <TextArea
        label={t('claim.problem')}
        rows={4}
        maxLength={2000}
        value={problem}
        error={wasTried && lacksProblem ? t('claim.needsProblem') : undefined}
        onChange={({ target }) => setProblem(target.value)}
      />
      <Hint>{t('claim.terms')}</Hint>
      <SendFailure error={open.error} />
      <Button type="submit" disabled={open.isPending}>
        {t('claim.send')}
      </Button>
    </StackedForm>
  );
}

export function StartClaim(props: ClaimProps): ReactNode {
  const t = useJobText();
  return (
    <Actions>
      <DialogButton
        label={t('claim.start')}
        name={`${t('claim.start')}: ${props.item.name}`}
        title={t('claim.title')}
      >
        {() => <ClaimForm {...props} />}
      </DialogButton>
    </Actions>
  );
}
