import { useNavigate, useTranslation } from '@rigshop/shell-api';
import { useState, type ReactNode } from 'react';
import { buzz, ScanField } from './scan-field';

/** Opens an order for packing, by its number or by the code on its packing slip. */
export function OrderScan(): ReactNode {
  const { t } = useTranslation('admin');
  const navigate = useNavigate();
  const [unread, setUnread] = useState('');
  function open(code: string): void {
    const id = /(?<!\d)\d{8}(?!\d)/.exec(code.replace(/\s/g, ''))?.[0];
    if (id) return void navigate(`/admin/packing/${id}`);
    setUnread(code);
    buzz();
  }
  const error = unread && t('shipping.notAnOrder', { code: unread });
  return <ScanField label={t('shipping.scanOrder')} error={error} onScan={open} />;
}
