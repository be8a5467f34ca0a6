import { useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { useCopy } from '@rigshop/ui/use-copy';
import type { ReactNode } from 'react';

export function CopyButton({ text }: { text: string }): ReactNode {
  const { t } = useTranslation('admin');
  const { copied, copy } = useCopy();
  return (
    <Button look="secondary" icon={copied ? 'check' : 'copy'} onClick={() => void copy(text)}>
      {t(copied ? 'staff.copied' : 'staff.copy')}
    </Button>
  );
}
