import type { AdminService } from '@rigshop/contracts/catalog';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { isAmount, isFilled, isWholeBetween } from '../forms/change-form';
import { differences, type Edit } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';

const LANGUAGES = ['ro', 'en'] as const;
const MINUTES = { min: 15, max: 720 };

type Typed = Pick<AdminService, 'name' | 'shortDescription' | 'description'> &
  Record<'price' | 'durationMinutes', string>;

function toValues({ name, shortDescription, description, price, durationMinutes }: AdminService): Typed {
  return {
    name,
    shortDescription,
    description,
    price: formatAmount(toBani(price)),
    durationMinutes: `${durationMinutes}`,
  };
}

function toEdit(opened: AdminService, typed: Typed): Edit {
  const fields = {
    ...typed,
    price: toRon(parseLei(typed.price) ?? 0),
    durationMinutes: Number(typed.durationMinutes),
  };
  return differences(opened, fields, { byPart: ['name', 'shortDescription', 'description'] });
}

export function ServiceForm({ service, onDone }: { service: AdminService; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const editing = useEdit({
    stored: service,
    toValues,
    toEdit,
    of: 'list',
    send: (body) => sendJson(`/api/admin/services/${service.id}`, body, { method: 'PATCH' }),
    done: t('services.saved'),
    onDone,
  });
  const {
    register,
    formState: { errors },
  } = editing.form;
  const labels: Record<string, string> = { price: t('price'), durationMinutes: t('services.duration') };
  for (const language of LANGUAGES) {
    labels[`name.${language}`] = t(`services.name.${language}`);
    labels[`shortDescription.${language}`] = t(`services.short.${language}`);
    labels[`description.${language}`] = t(`services.description.${language}`);
  }
  return (
    <EditForm editing={editing} labels={labels}>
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
      {LANGUAGES.map((language) => (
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
    </EditForm>
  );
}
