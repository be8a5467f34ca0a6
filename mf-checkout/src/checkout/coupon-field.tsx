import type { Quote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { useFailureText } from '@rigshop/ui/failure';
import { TextField } from '@rigshop/ui/fields';
import type { KeyboardEvent, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { CheckoutForm } from './checkout-form';
import styles from './coupon-field.module.css';

/** Leaving the field applies it too, so that nobody orders at full price beside a code that they typed. */
export function CouponField({ coupon }: { coupon: Quote['coupon'] }): ReactNode {
  const { t } = useTranslation('checkout');
  const failureText = useFailureText();
  const { register, control, setValue } = useFormContext<CheckoutForm>();
  const [typed, applied] = useWatch({ control, name: ['typedCoupon', 'couponCode'] });
  const isAnswered = applied !== '' && typed.trim() === applied && coupon !== null;
  const problem = isAnswered ? coupon.problem : null;
  const error =
    problem === 'coupon_below_minimum'
      ? t('coupon.minimum', { amount: lei(coupon?.minimum ?? 0) })
      : problem && failureText(problem);

  function apply(): void {
    setValue('couponCode', typed.trim());
  }
  function remove(): void {
    setValue('typedCoupon', '');
    setValue('couponCode', '');
  }
  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    apply();
  }

  return (
    <div className={styles.coupon}>
      <TextField
        label={t('coupon.label')}
        maxLength={40}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        error={error ?? undefined}
        onKeyDown={applyOnEnter}
        {...register('typedCoupon', { onBlur: apply })}
      />
      {/* Two buttons, so that a press which began on the first never ends on the second. */}
      {isAnswered ? (
        <Button key="remove" look="secondary" onClick={remove}>
          {t('coupon.remove')}
        </Button>
      ) : (
        <Button key="apply" look="secondary" onClick={apply}>
          {t('coupon.apply')}
        </Button>
      )}
    </div>
  );
}
