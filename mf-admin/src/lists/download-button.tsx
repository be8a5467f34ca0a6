import type { Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { defineTexts } from '@rigshop/ui/define-texts';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import type { ReactNode } from 'react';

const useText = defineTexts({
  en: { sheet: 'Download the spreadsheet', failed: 'The file could not be made. Please try again.' },
  ro: { sheet: 'Descarcă tabelul', failed: 'Fișierul nu a putut fi generat. Încearcă din nou.' },
});

/** Without a label, it offers a spreadsheet. */
export function DownloadButton({ call, label }: { call: Call; label?: string }): ReactNode {
  const t = useText();
  const { button, failure } = useDocumentActions();
  return (
    <>
      <Button look="secondary" icon="download" {...button(downloadOf(call, t('failed')))}>
        {label ?? t('sheet')}
      </Button>
      {failure}
    </>
  );
}
