import type { Order } from '@rigshop/contracts/orders';
import { getFile, sendJson, useTranslation } from '@rigshop/shell-api';
import { saveDocument, type DocumentAction } from '@rigshop/ui/document-action';
import { useDocumentTexts } from '@rigshop/ui/document-texts';
import { useQueryClient } from '@tanstack/react-query';

/**
 * The window opens at the click, or the browser would block it. The page is fetched first, so that a
 * refusal is explained beside the button. Where popups are blocked anyway, the PDF is saved instead.
 */
export async function openToPrint(path: string, first?: () => Promise<unknown>): Promise<void> {
  const popup = window.open('', '_blank', 'popup,width=880,height=900');
  try {
    await first?.();
    if (!popup) return await saveDocument(`${path}?format=pdf`);
    await getFile(path);
    popup.location.href = new URL(path, location.href).href;
  } catch (error) {
    popup?.close();
    throw error;
  }
}

type Name = 'downloadInvoice' | 'emailInvoice' | 'downloadWarranty' | 'emailWarranty' | 'printSlip';

/** What staff can do with an order's documents, from any page. */
export function useOrderActions({ id, kind }: Pick<Order, 'id' | 'kind'>): Record<Name, DocumentAction> {
  const { t } = useTranslation('admin');
  const { invoiceDownloaded, downloaded, warrantyFailed } = useDocumentTexts();
  const queries = useQueryClient();
  const isService = kind === 'service';
  const mail = (document: string) => async (): Promise<void> => {
    await sendJson(`/api/admin/email-${document}/${id}`);
    await queries.invalidateQueries({ queryKey: ['mails', id] });
  };

  return {
    downloadInvoice: {
      act: () => saveDocument(`/api/admin/download-${isService ? 'service-invoice' : 'invoice'}/${id}`),
      done: invoiceDownloaded,
      failed: t('invoices.failed'),
    },
    emailInvoice: { act: mail('invoice'), done: t('invoices.sent'), failed: t('invoices.sendFailed') },
    downloadWarranty: {
      act: () =>
        isService
          ? saveDocument(`/api/admin/download-service-warranty/${id}`)
          : openToPrint(`/api/admin/download-warranty/${id}`),
      done: isService ? downloaded : t('warranties.opened'),
      failed: warrantyFailed,
    },
    emailWarranty: {
      act: mail('warranty'),
      done: t('warranties.sent'),
      failed: t('invoices.warrantySendFailed'),
    },
    printSlip: {
      act: () => openToPrint(`/api/admin/documents/packing-slips/${id}`),
      done: t('documents.slipOpened'),
      failed: t('documents.slipFailed'),
    },
  };
}
