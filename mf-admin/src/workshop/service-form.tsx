import type { AdminService } from '@rigshop/contracts/catalog';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isAmount, isFilled, isWholeBetween } from '../forms/change-form';
import { useChange } from '../forms/use-change';

const MINUTES = { min: 15, max: 720 };

type Typed = Pick<AdminService, 'name' | 'shortDescription' | 'description'> &
  Record<'price' | 'durationMinutes', string>;

export function ServiceForm({ service, onDone }: { service: AdminService; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const {
    register,
    handleSubmit,
    formState: { errors },
  } = useForm<Typed>({
    defaultValues: {
      name: service.name,
      shortDescription: service.shortDescription,
      description: service.description,
      price: formatAmount(toBani(service.price)),
      durationMinutes: `${service.durationMinutes}`,
    },
  });
  const save = useChange({
    of: 'list',
    send: (typed: Typed) =>
      sendJson(
        `/api/admin/services/${service.id}`,
        {
          ...typed,
          price: toRon(parseLei(typed.price) ?? 0),
          durationMinutes: Number(typed.durationMinutes),
        },
        { method: 'PATCH' },
      ),
    done: t('services.saved'),
    onDone,
  });
  return (
    <ChangeForm change={save} onSubmit={handleSubmit((typed) => save.mutate(typed))} submit={t('save')}>
      <Fields>
        <TextField
          label={t('price')}
          inputMode="decimal"
          maxLength={20}
          error={errors.price && t('invalidAmount')}
          {...register('price', { validate: isAmount })}
        />
        <TextField
          label={t('services.duration')}
          inputMode="numeric"
          maxLength={3}
          error={errors.durationMinutes && t('wholeBetween', MINUTES)}
          {...register('durationMinutes', { validate: isWholeBetween(MINUTES.min, MINUTES.max) })}
        />
      </Fields>
      {(['ro', 'en'] as const).map((language) => (
        <Fields key={language}>
          <TextField
            wide
            label={t(`services.name.${language}`)}
            maxLength={200}
            error={errors.name?.[language] && t('required')}
            {...register(`name.${language}`, { validate: isFilled })}
          />
          <TextField
            wide
            label={t(`services.short.${language}`)}
            maxLength={300}
            {...register(`shortDescription.${language}`)}
          />
          <TextArea
            wide
            label={t(`services.description.${language}`)}
            rows={3}
            maxLength={2000}
            error={errors.description?.[language] && t('required')}
            {...register(`description.${language}`, { validate: isFilled })}
          />
        </Fields>
      ))}
      <Hint>{t('services.text')}</Hint>
    </ChangeForm>
  );
}
