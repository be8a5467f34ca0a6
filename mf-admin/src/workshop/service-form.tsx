import type { AdminService } from '@rigshop/contracts/catalog';
import { formatAmount, parseLei, toBani, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import styles from '../forms/forms.module.css';
import { useEdit } from '../forms/use-edit';
import { ImagesControl } from '../settings/images-control';

const LANGUAGES = ['ro', 'en'] as const;

type Typed = Pick<AdminService, 'name' | 'shortDescription' | 'description' | 'imageUrl'> &
  Record<'price' | 'durationMinutes', string>;

const NEW: Typed = {
  name: { ro: '', en: '' },
  shortDescription: { ro: '', en: '' },
  description: { ro: '', en: '' },
  imageUrl: null,
  price: '',
  durationMinutes: '60',
};

function toValues(service: AdminService | undefined): Typed {
  if (!service) return NEW;
  const { name, shortDescription, description, imageUrl, price, durationMinutes } = service;
  return {
    name,
    shortDescription,
    description,
    imageUrl,
    price: formatAmount(toBani(price)),
    durationMinutes: `${durationMinutes}`,
  };
}

function toCall(opened: AdminService | undefined, typed: Typed): Call {
  const fields = {
    ...typed,
    price: toRon(parseLei(typed.price) ?? 0),
    durationMinutes: Number(typed.durationMinutes),
  };
  if (!opened) return api('POST /admin/services', { body: fields });
  const body = differences(opened, fields, { byPart: ['name', 'shortDescription', 'description'] });
  return api('PATCH /admin/services/:id', { params: { id: opened.id }, body });
}

export function ServiceForm({ service, onDone }: { service?: AdminService; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const editing = useEdit({ stored: service, toValues, toCall, done: t('services.saved'), onDone });
  const { field: picture } = useController({ control: editing.form.control, name: 'imageUrl' });
  const { field, filled, amount, whole } = editing;
  const labels: Record<string, string> = {
    price: t('price'),
    durationMinutes: t('services.duration'),
    imageUrl: t('services.picture'),
  };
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
      <fieldset className={styles.group}>
        <legend>{t('services.picture')}</legend>
        <ImagesControl
          label={t('services.picture')}
          max={1}
          on="dark"
          as="picture"
          urls={picture.value ? [picture.value] : []}
          onChange={([url = null]) => picture.onChange(url)}
        />
      </fieldset>
      <Hint>{t('services.text')}</Hint>
    </EditForm>
  );
}
