import { useLanguage, useSettings, useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useFields } from '../forms/use-fields';

export interface AwbOptions {
  insure: boolean;
  openOnDelivery: boolean;
}

export interface TypedBox {
  boxes: string;
  weightKg: string;
}

export const ONE_BOX: TypedBox = { boxes: '1', weightKg: '' };

function kilogramsOf(typed: string): number {
  return /^\d{1,3}([.,]\d{1,2})?$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : 0;
}

export function boxOf({ boxes, weightKg }: TypedBox): { boxes: number; weightKg?: number } {
  return { boxes: Number(boxes), weightKg: kilogramsOf(weightKg) || undefined };
}

export function useUsualOptions(): AwbOptions {
  const { insure, openOnDelivery } = useSettings().delivery;
  return { insure, openOnDelivery };
}

/** `grams` is what the products weigh, which a blank field stands for. */
export function BoxFields({ grams, isOneBox }: { grams?: number; isOneBox?: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { field, whole } = useFields(useFormContext<TypedBox>());
  const isWeight = (typed: string): boolean =>
    typed.trim() === '' || (kilogramsOf(typed) > 0 && kilogramsOf(typed) <= 500);
  return (
    <>
      <TextField
        label={t('shipping.weight')}
        inputMode="decimal"
        placeholder={
          grams ? (grams / 1000).toLocaleString(language, { maximumFractionDigits: 2 }) : undefined
        }
        {...field('weightKg', isWeight, t('shipping.invalidWeight'))}
      />
      {!isOneBox && <TextField label={t('shipping.boxes')} {...whole('boxes', 1, 20)} />}
    </>
  );
}

export function OptionFields({ toLocker }: { toLocker?: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const { register } = useFormContext<AwbOptions>();
  return (
    <>
      <Checkbox label={t('shipping.insure')} {...register('insure')} />
      {!toLocker && <Checkbox label={t('shipping.openOnDelivery')} {...register('openOnDelivery')} />}
    </>
  );
}
