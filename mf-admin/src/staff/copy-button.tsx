import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Icon } from '@rigshop/ui/icon';
import { useCopy } from '@rigshop/ui/use-copy';
import type { ReactNode } from 'react';

export function CopyButton({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('admin');
  const { copied, copy } = useCopy();
  return (
    <Button look="secondary" onClick={() => void copy(text)}>
      <Icon name={copied ? 'check' : 'copy'} />
      {t(copied ? 'staff.copied' : 'staff.copy')}
    </Button>
  );
}
