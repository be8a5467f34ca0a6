import type { Coupon, CouponChange } from '@rigshop/contracts/orders';
import { parseLei, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Checkbox, Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { isFilled } from '../forms/use-fields';

const MAX_USES = 1_000_000;

type Typed = Record<'code' | 'value' | 'minimum' | 'startsOn' | 'endsOn' | 'usageLimit', string> &
  Pick<Coupon, 'kind' | 'active'>;

type Terms = CouponChange & Pick<Coupon, 'kind' | 'value'>;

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

function toTerms({ kind, value, minimum, startsOn, endsOn, usageLimit, active }: Typed): Terms {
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

function toValues(coupon: Coupon | undefined): Typed {
  return {
    code: '',
    kind: coupon?.kind ?? 'percent',
    value: written(coupon?.value),
    minimum: written(coupon?.minimum),
    startsOn: coupon?.startsOn ?? '',
    endsOn: coupon?.endsOn ?? '',
    usageLimit: written(coupon?.usageLimit),
    active: coupon?.active ?? true,
  };
}

function toCall(opened: Coupon | undefined, typed: Typed): Call {
  if (!opened) return api('POST /admin/coupons', { body: { ...toTerms(typed), code: typed.code } });
  const body = differences(opened, toTerms(typed), { together: ['kind', 'value'] });
  return api('PATCH /admin/coupons/:code', { params: { code: opened.code }, body });
}

/** Changes `coupon`, or makes a new one. */
export function CouponForm({ coupon, onDone }: { coupon?: Coupon; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const editing = useEdit({ stored: coupon, toValues, toCall, done: t('coupons.saved'), onDone });
  const { register, control } = editing.form;
  const { field, amount } = editing;
  const kind = useWatch({ control, name: 'kind' });
  const plain = ['kind', 'minimum', 'usageLimit', 'startsOn', 'endsOn', 'active'] as const;
  const labels = Object.fromEntries(plain.map((name) => [name, t(`coupons.${name}`)]));

  return (
    <EditForm editing={editing} labels={{ ...labels, value: t(`coupons.value.${kind}`) }}>
      <Fields>
        {!coupon && (
          <TextField
            wide
            label={t('coupons.code')}
            maxLength={40}
            autoComplete="off"
            autoCapitalize="characters"
            {...field('code', isCode, t('coupons.invalidCode'))}
          />
        )}
        <SelectField
          label={t('coupons.kind')}
          {...register('kind')}
          options={t('coupons.kinds', { returnObjects: true })}
        />
        <TextField
          label={t(`coupons.value.${kind}`)}
          inputMode="decimal"
          maxLength={12}
          {...field('value', isValue, t(kind === 'percent' ? 'coupons.invalidPercent' : 'invalidAmount'))}
        />
        <TextField
          label={t('coupons.minimum')}
          {...amount('minimum', (typed) => !isFilled(typed) || parseLei(typed) !== null)}
        />
        <TextField
          label={t('coupons.usageLimit')}
          inputMode="numeric"
          maxLength={9}
          {...field('usageLimit', isLimit, t('coupons.invalidLimit'))}
        />
        <TextField label={t('coupons.startsOn')} type="date" max="2999-12-31" {...register('startsOn')} />
        <TextField
          label={t('coupons.endsOn')}
          type="date"
          max="2999-12-31"
          {...field(
            'endsOn',
            (endsOn, { startsOn }) => !endsOn || endsOn >= startsOn,
            t('coupons.backwards'),
          )}
        />
        <Checkbox label={t('coupons.active')} {...register('active')} />
      </Fields>
      <Hint>{t('coupons.hint')}</Hint>
    </EditForm>
  );
}
