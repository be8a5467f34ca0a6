import type { ObjectionCode, PriceListField, PriceListReport } from '@rigshop/contracts/catalog';
import { Checkbox, Fields, SelectField } from '@rigshop/ui/fields';
import { Hint, Stack } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ColumnChoices } from '../../catalogue/import/column-choices';
import { SheetField, ThousandsField } from '../../catalogue/import/reading-fields';
import { formatFigure } from '../../received/amounts';
import { useListText } from './texts';

/** What the owner has said about a list. A blank leaves it to the file, or to what was said last time. */
export interface ListChoices {
  columns: Record<number, PriceListField | 'ignore'>;
  sheet: string;
  thousands: string;
  vat: string;
  partial: boolean;
}

export const NO_CHOICES: ListChoices = { columns: {}, sheet: '', thousands: '', vat: '', partial: false };

const ABOUT_COLUMNS: ObjectionCode[] = ['columns_unclear', 'columns_changed', 'shifted', 'costs_jumped'];

interface ListOptionsProps {
  report: PriceListReport;
  choices: ListChoices;
  onChange: (change: Partial<ListChoices>) => void;
}

export function ListOptions({ report, choices, onChange }: ListOptionsProps): ReactNode {
  const t = useListText();
  const { currency, rate, vatIncluded, errors, objections, columns, changed, unchanged } = report;
  return (
    <Stack>
      <ColumnChoices
        columns={columns}
        fields={t('fields')}
        chosen={choices.columns}
        needsLook={changed + unchanged === 0 || objections.some(({ code }) => ABOUT_COLUMNS.includes(code))}
        onChange={(chosen) => onChange({ columns: chosen })}
      />
      <Fields>
        <SheetField
          layout={report}
          value={choices.sheet}
          onChange={(sheet) => onChange({ sheet, columns: {} })}
        />
        <SelectField
          label={t('vat')}
          value={choices.vat || (vatIncluded ? 'included' : 'excluded')}
          onChange={({ target }) => onChange({ vat: target.value })}
          options={t('vats')}
        />
        {(choices.thousands !== '' || errors.some(({ code }) => code === 'ambiguous_number')) && (
          <ThousandsField value={choices.thousands} onChange={(thousands) => onChange({ thousands })} />
        )}
        <Checkbox
          label={t('partial')}
          checked={choices.partial}
          onChange={({ target }) => onChange({ partial: target.checked })}
        />
      </Fields>
      {currency !== 'RON' && <Hint>{t('rate', { currency, rate: formatFigure(rate) })}</Hint>}
    </Stack>
  );
}
