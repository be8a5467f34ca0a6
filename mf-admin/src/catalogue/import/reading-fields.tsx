import type { FileLayout } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { SelectField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';

interface ReadingProps {
  /** Blank until the owner has chosen. */
  value: string;
  onChange: (value: string) => void;
}

export function SheetField({
  layout: { sheet, otherSheets },
  value,
  onChange,
}: ReadingProps & { layout: Pick<FileLayout, 'sheet' | 'otherSheets'> }): ReactNode {
  const { t } = useTranslation('admin');
  if (otherSheets.length === 0) return null;
  return (
    <SelectField
      label={t('import.sheet')}
      value={value || (sheet ?? '')}
      onChange={({ target }) => onChange(target.value)}
      options={[sheet ?? '', ...otherSheets].toSorted().map((name) => [name, name])}
    />
  );
}

export function ThousandsField({ value, onChange }: ReadingProps): ReactNode {
  const { t } = useTranslation('admin');
  const { unknown, ...marks } = t('import.marks', { returnObjects: true });
  return (
    <SelectField
      label={t('import.thousands')}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      options={{ '': unknown, ...marks }}
    />
  );
}
