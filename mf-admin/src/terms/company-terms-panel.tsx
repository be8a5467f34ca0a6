import type { CustomerAccount } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { IfMay } from '../session/if-may';
import { TermsForm } from './terms-form';
import { useText } from './texts';

export function CompanyTermsPanel({
  customer,
  taxId,
}: {
  customer: CustomerAccount;
  taxId: string;
}): ReactNode {
  const t = useText();
  const { terms, creditUsed } = customer;
  return (
    <Panel title={t('title')}>
      {terms ? (
        <Facts
          rows={[
            [t('days'), terms.days],
            [t('limit'), lei(terms.creditLimit)],
            [t('used'), lei(creditUsed)],
          ]}
        />
      ) : (
        <Hint>{t('none')}</Hint>
      )}
      <IfMay call="PUT /admin/company-terms/:taxId">
        <Actions>
          <DialogButton look="small" label={t(terms ? 'change' : 'give')}>
            {(close) => <TermsForm taxId={taxId} terms={terms} onDone={close} />}
          </DialogButton>
          {terms && (
            <ConfirmButton
              isDangerous
              label={t('end')}
              submit={t('end')}
              call={api('DELETE /admin/company-terms/:taxId', { params: { taxId } })}
              done={t('ended')}
            >
              {t('endText')}
            </ConfirmButton>
          )}
        </Actions>
      </IfMay>
    </Panel>
  );
}
