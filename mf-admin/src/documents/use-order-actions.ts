import type { Order } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api, download, type Call } from '@rigshop/shell-api/client';
import { downloadOf, saveDocument, type DocumentAction } from '@rigshop/ui/document-action';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { write } from '@rigshop/ui/queries';

/**
 * The window opens at the click, or the browser would block it. The page is fetched first, so that a
 * refusal is explained beside the button. Where popups are blocked anyway, the PDF is saved instead.
 */
export async function openToPrint(call: Call, first?: () => Promise<unknown>): Promise<void> {
  const popup = window.open('', '_blank', 'popup,width=880,height=900');
  try {
    await first?.();
    if (!popup) return await saveDocument({ ...call, address: `${call.address}?format=pdf` });
    await download(call);
    popup.location.href = new URL(call.address, location.href).href;
  } catch (error) {
    popup?.close();
    throw error;
  }
}

type Name = 'downloadInvoice' | 'emailInvoice' | 'downloadWarranty' | 'emailWarranty' | 'printSlip';

/** What staff can do with an order's documents, from any page. */
export function useOrderActions({ id, kind }: Pick<Order, 'id' | 'kind'>): Record<Name, DocumentAction> {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();
  const ofOrder = { params: { orderId: id } };
  const isService = kind === 'service';

  return {
    downloadInvoice: downloadOf(
      api(`GET /admin/download-${isService ? 'service-invoice' : 'invoice'}/:orderId`, ofOrder),
      t('invoices.failed'),
      documentText('invoiceDownloaded'),
    ),
    emailInvoice: {
      act: () => write(api('POST /admin/email-invoice/:orderId', ofOrder)),
      done: t('invoices.sent'),
      failed: t('invoices.sendFailed'),
    },
    downloadWarranty: isService
      ? downloadOf(
          api('GET /admin/download-service-warranty/:orderId', ofOrder),
          documentText('warrantyFailed'),
        )
      : {
          act: () => openToPrint(api('GET /admin/download-warranty/:orderId', ofOrder)),
          done: t('warranties.opened'),
          failed: documentText('warrantyFailed'),
        },
    emailWarranty: {
      act: () => write(api('POST /admin/email-warranty/:orderId', ofOrder)),
      done: t('warranties.sent'),
      failed: t('invoices.warrantySendFailed'),
    },
    printSlip: {
      act: () => openToPrint(api('GET /admin/documents/packing-slips/:orderId', ofOrder)),
      done: t('documents.slipOpened'),
      failed: t('documents.slipFailed'),
    },
  };
}
