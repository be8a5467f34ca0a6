import type { OrderWithItems, ReturnView } from '@rigshop/contracts/orders';
import { isRomanianIban } from '@rigshop/romania/identifiers';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { StackedForm, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { SendFailure } from '@rigshop/ui/send-failure';
import { pickedUnits, UnitPicker } from '@rigshop/ui/unit-picker';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Declarant } from './identify-form';

interface ConfirmProps {
  declarant: Declarant;
  view: OrderWithItems;
  onBack: () => void;
  onDeclared: (declared: ReturnView) => void;
}

/** The second step shows the declaration, and only its button sends it. */
export function ConfirmForm({
  declarant,
  view: { order, items },
  onBack,
  onDeclared,
}: ConfirmProps): ReactNode {
  const { t } = useTranslation('checkout');
  const [idempotencyKey] = useState(randomKey);
  const [picked, setPicked] = useState<Record<number, number>>({});
  const { register, handleSubmit, formState } = useForm({ defaultValues: { iban: '', reason: '' } });
  const lines = items
    .filter(({ returnable }) => returnable > 0)
    .map(({ line, name, returnable }) => ({
      line,
      name,
      most: returnable,
      quantity: picked[line] ?? returnable,
    }));
  const units = pickedUnits(lines);
  const keepsSome = units.length > 0 && lines.some(({ quantity, most }) => quantity < most);
  const cancelsAll = keepsSome && order.withdrawalEndsIt;
  const declare = useChange(
    ({ iban, reason }: { iban: string; reason: string }) =>
      api('POST /withdrawals', {
        body: { ...declarant, lines: units, iban: iban.trim(), reason },
        idempotencyKey,
      }),
    undefined,
    onDeclared,
  );

  return (
    <Panel title={t('withdrawal.review')}>
      <StackedForm onSubmit={handleSubmit((typed) => declare.mutate(typed))}>
        <p>{t('withdrawal.declaration', { name: declarant.fullName.trim(), id: order.id })}</p>
        <UnitPicker
          label={t('withdrawal.units')}
          lines={lines}
          onChange={(line, quantity) => setPicked({ ...picked, [line]: quantity })}
        />
        {units.length === 0 && <Notice tone="warning">{t('withdrawal.pickOne')}</Notice>}
        {cancelsAll && <Notice tone="warning">{t('withdrawal.cancelsAll')}</Notice>}
        {keepsSome && order.withdrawalLowersIt && <Notice tone="info">{t('withdrawal.lowersIt')}</Notice>}
        {order.refundsByTransfer && (
          <>
            <TextField
              label={t('withdrawal.iban')}
              maxLength={40}
              spellCheck={false}
              error={formState.errors.iban && t('invalid.iban')}
              {...register('iban', { validate: (typed) => typed.trim() === '' || isRomanianIban(typed) })}
            />
            <Hint>{t('withdrawal.ibanHint')}</Hint>
          </>
        )}
        <TextArea label={t('withdrawal.reason')} rows={2} maxLength={1000} {...register('reason')} />
        <Hint>{t('withdrawal.willMail', { email: order.email })}</Hint>
        <SendFailure
          error={declare.error}
          meanings={{ idempotency_key_reused: t('withdrawal.alreadyDeclared') }}
        />
        <Actions>
          <Button type="submit" disabled={declare.isPending || units.length === 0}>
            {t('withdrawal.confirm')}
          </Button>
          <Button look="quiet" onClick={onBack}>
            {t('withdrawal.back')}
          </Button>
        </Actions>
      </StackedForm>
    </Panel>
  );
}
