import type { AdminService } from '@rigshop/contracts/catalog';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';

const LANGUAGES = ['ro', 'en'] as const;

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

function toCall(opened: AdminService, typed: Typed): Call {
  const fields = {
    ...typed,
    price: toRon(parseLei(typed.price) ?? 0),
    durationMinutes: Number(typed.durationMinutes),
  };
  const body = differences(opened, fields, { byPart: ['name', 'shortDescription', 'description'] });
  return api('PATCH /admin/services/:id', { params: { id: opened.id }, body });
}

export function ServiceForm({ service, onDone }: { service: AdminService; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const editing = useEdit({ stored: service, toValues, toCall, done: t('services.saved'), onDone });
  const { field, filled, amount, whole } = editing;
  const labels: Record<string, string> = { price: t('price'), durationMinutes: t('services.duration') };
  for (const language of LANGUAGES) {
    labels[`name.${language}`] = t(`services.name.${language}`);
    labels[`shortDescription.${language}`] = t(`services.short.${language}`);
    labels[`description.${language}`] = t(`services.description.${language}`);
  }
  return (
    <EditForm editing={editing} labels={labels}>
      <Fields>
        <TextField label={t('price')} {...amount('price')} />
        <TextField label={t('services.duration')} {...whole('durationMinutes', 15, 720)} />
      </Fields>
      {LANGUAGES.map((language) => (
        <Fields key={language}>
          <TextField
            wide
            label={t(`services.name.${language}`)}
            maxLength={200}
            {...filled(`name.${language}`)}
          />
          <TextField
            wide
            label={t(`services.short.${language}`)}
            maxLength={300}
            {...field(`shortDescription.${language}`)}
          />
          <TextArea
            wide
            label={t(`services.description.${language}`)}
            rows={3}
            maxLength={2000}
            {...filled(`description.${language}`)}
          />
        </Fields>
      ))}
      <Hint>{t('services.text')}</Hint>
    </EditForm>
  );
}
