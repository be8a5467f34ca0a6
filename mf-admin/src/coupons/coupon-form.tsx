import type { Coupon, CouponChange } from '@rigshop/contracts/orders';
import { parseLei, toRon } from '@rigshop/money';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Checkbox, Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChange } from '../forms/use-change';

const MAX_USES = 1_000_000;

type Typed = Record<'code' | 'value' | 'minimum' | 'startsOn' | 'endsOn' | 'usageLimit', string> &
  Pick<Coupon, 'kind' | 'active'>;

function written(amount: number | null | undefined): string {
  return amount ? String(amount).replace('.', ',') : '';
}

/** Lei or a percent, as people type either. */
function numberOf(typed: string): number | null {
  const hundredths = parseLei(typed.replace('%', ''));
  return hundredths === null ? null : toRon(hundredths);
}

function isCode(typed: string): boolean {
  return /^[\w-]{3,40}$/.test(typed.normalize('NFKD').replace(/[\p{M}\s]/gu, ''));
}

function isValue(typed: string, { kind }: Typed): boolean {
  const value = numberOf(typed) ?? 0;
  return value > 0 && (kind === 'amount' || value <= 100);
}

function isLimit(typed: string): boolean {
  const uses = numberOf(typed) ?? 0;
  return typed.trim() === '' || (Number.isInteger(uses) && uses >= 1 && uses <= MAX_USES);
}

function toTerms({ kind, value, minimum, startsOn, endsOn, usageLimit, active }: Typed): CouponChange {
  return {
    kind,
    active,
    value: numberOf(value) ?? 0,
    minimum: numberOf(minimum) ?? 0,
    startsOn: startsOn || null,
    endsOn: endsOn || null,
    usageLimit: numberOf(usageLimit),
  };
}

/** Changes `coupon`, or makes a new one. */
export function CouponForm({ coupon, onDone }: { coupon?: Coupon; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const {
    register,
    handleSubmit,
    control,
    formState: { errors },
  } = useForm<Typed>({
    defaultValues: {
      code: '',
      kind: coupon?.kind ?? 'percent',
      value: written(coupon?.value),
      minimum: written(coupon?.minimum),
      startsOn: coupon?.startsOn ?? '',
      endsOn: coupon?.endsOn ?? '',
      usageLimit: written(coupon?.usageLimit),
      active: coupon?.active ?? true,
    },
  });
  const kind = useWatch({ control, name: 'kind' });
  const save = useChange({
    of: 'list',
    send: (typed: Typed) =>
      coupon
        ? sendJson(`/api/admin/coupons/${coupon.code}`, toTerms(typed), { method: 'PATCH' })
        : sendJson('/api/admin/coupons', { ...toTerms(typed), code: typed.code }),
    done: t('coupons.saved'),
    onDone,
  });

  return (
    <ChangeForm change={save} onSubmit={handleSubmit((typed) => save.mutate(typed))} submit={t('save')}>
      <Fields>
        {!coupon && (
          <TextField
            wide
            label={t('coupons.code')}
            maxLength={40}
            autoComplete="off"
            autoCapitalize="characters"
            error={errors.code && t('coupons.invalidCode')}
            {...register('code', { validate: isCode })}
          />
        )}
        <SelectField label={t('coupons.kind')} {...register('kind')}>
          <option value="percent">{t('coupons.kinds.percent')}</option>
          <option value="amount">{t('coupons.kinds.amount')}</option>
        </SelectField>
        <TextField
          label={t(`coupons.value.${kind}`)}
          inputMode="decimal"
          maxLength={12}
          error={errors.value && t(kind === 'percent' ? 'coupons.invalidPercent' : 'invalidAmount')}
          {...register('value', { validate: isValue })}
        />
        <TextField
          label={t('coupons.minimum')}
          inputMode="decimal"
          maxLength={12}
          error={errors.minimum && t('invalidAmount')}
          {...register('minimum', { validate: (typed) => typed.trim() === '' || parseLei(typed) !== null })}
        />
        <TextField
          label={t('coupons.usageLimit')}
          inputMode="numeric"
          maxLength={9}
          error={errors.usageLimit && t('coupons.invalidLimit')}
          {...register('usageLimit', { validate: isLimit })}
        />
        <TextField label={t('coupons.startsOn')} type="date" max="2999-12-31" {...register('startsOn')} />
        <TextField
          label={t('coupons.endsOn')}
          type="date"
          max="2999-12-31"
          error={errors.endsOn && t('coupons.backwards')}
          {...register('endsOn', { validate: (endsOn, { startsOn }) => !endsOn || endsOn >= startsOn })}
        />
        <Checkbox label={t('coupons.active')} {...register('active')} />
      </Fields>
      <Hint>{t('coupons.hint')}</Hint>
    </ChangeForm>
  );
}
