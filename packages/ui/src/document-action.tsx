import { ApiFailure, showToast } from '@rigshop/shell-api';
import { download, type Call } from '@rigshop/shell-api/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useDocumentText } from './document-texts';
import { Failure, hasCode } from './failure';
import { Notice } from './feedback';

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function saveDocument(call: Call): Promise<void> {
  saveFile(await download(call));
}

/** Says the cause when the shop named one, and otherwise what failed. */
export function DocumentFailure({ error, failed }: { error: unknown; failed: string }): ReactNode {
  if (!error) return null;
  const isRefusal = error instanceof ApiFailure && error.status >= 400 && error.status < 500;
  if (isRefusal || hasCode(error, 'document_pending')) return <Failure error={error} />;
  return <Notice tone="danger">{failed}</Notice>;
}

export interface DocumentAction {
  act: () => Promise<unknown>;
  /** Without it, the toast says that the document was downloaded. */
  done?: string;
  failed: string;
}

export function downloadOf(call: Call, failed: string, done?: string): DocumentAction {
  return { act: () => saveDocument(call), done, failed };
}

interface DocumentActions {
  /** The props of a button that takes the action. */
  button: (action: DocumentAction) => { onClick: () => void; disabled: boolean };
  failure: ReactNode;
}

/** One action at a time for a group of buttons: a toast when it is done, and its failure shown beside them. */
export function useDocumentActions(): DocumentActions {
  const t = useDocumentText();
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ act }: DocumentAction) => act(),
    onSuccess: (_result, { done = t('downloaded') }) => showToast(done),
  });
  return {
    button: (action) => ({ onClick: () => mutate(action), disabled: isPending }),
    failure: <DocumentFailure error={error} failed={variables?.failed ?? ''} />,
  };
}
