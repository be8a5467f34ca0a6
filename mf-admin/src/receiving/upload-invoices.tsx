import type { UploadedInvoice } from '@rigshop/contracts/documents';
import { Link, useNavigate } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { maxMegabytesOf, upload } from '@rigshop/shell-api/upload';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DropZone } from '../forms/drop-zone';
import { useText } from './texts';

interface Outcome {
  name: string;
  invoice?: UploadedInvoice;
  error?: unknown;
}

const call = api('POST /admin/supplier-invoices');
const pathOf = ({ id }: UploadedInvoice): string => `/admin/receipts/new?invoiceId=${id}`;

/** A bad file does not stop the rest. */
async function uploadEach(files: File[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const file of files) {
    const outcome = await write(call, () => upload(call, file)).then(
      (invoice) => ({ invoice }),
      (error: unknown) => ({ error }),
    );
    outcomes.push({ name: file.name, ...outcome });
  }
  return outcomes;
}

export function UploadInvoices(): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const { mutate, isPending, data = [] } = useMutation({ mutationFn: uploadEach });
  const size = maxMegabytesOf(call.route);
  function openIfAlone([only, another]: Outcome[]): void {
    if (only?.invoice && !another) void navigate(pathOf(only.invoice));
  }
  return (
    <>
      <DropZone
        multiple
        accept=".xml,.zip"
        disabled={isPending}
        label={t(isPending ? 'upload.busy' : 'upload.label')}
        hint={t('upload.hint')}
        onFiles={(files) => mutate(files, { onSuccess: openIfAlone })}
      />
      {data.map(({ name, invoice, error }, at) =>
        invoice ? (
          <Notice key={at} tone="success">
            <Link to={pathOf(invoice)}>{`${invoice.number} · ${invoice.supplier}`}</Link>{' '}
            {t(invoice.isKnown ? 'upload.known' : 'upload.added')}
          </Notice>
        ) : (
          <Failure
            key={at}
            error={error}
            failed={name}
            meanings={{
              body_too_large: t('upload.tooLarge', { size }),
              ...(!/\.xml$/i.test(name) && { xml_malformed: t('upload.notXml') }),
            }}
          />
        ),
      )}
    </>
  );
}
