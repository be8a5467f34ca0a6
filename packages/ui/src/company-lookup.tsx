import type { RegisteredCompany } from '@rigshop/contracts/catalog';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { api } from '@rigshop/shell-api/client';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Button } from './button';
import { differing, intoBlanks, undone, type CompanyValues, type Fill, type Followed } from './company-fill';
import styles from './company-lookup.module.css';
import { defineTexts } from './define-texts';
import { Notice } from './feedback';
import { Hint } from './layout';
import { useRead } from './queries';
import { useDebounced } from './use-debounced';

const PAUSE_MS = 400;

const useText = defineTexts({
  en: {
    invitation: 'Type the CUI, and the company’s details come from ANAF.',
    searching: 'Asking ANAF…',
    unavailable:
      'ANAF is not answering. Please type the details, with RO before the CUI if the company pays VAT.',
    not_found: 'ANAF knows no company with this CUI. Please check its digits.',
    not_in_demo:
      'This demo knows only its own examples, such as 90000014. Please type the details, with RO before the CUI if the company pays VAT.',
    paysVat: 'Registered for VAT.',
    paysNoVat: 'Not registered for VAT.',
    inactive: 'ANAF has declared this company inactive.',
    struck_off: 'This company has been struck off the register.',
    use: 'Use ANAF’s details',
  },
  ro: {
    invitation: 'Scrie CUI-ul, iar datele firmei vin de la ANAF.',
    searching: 'Căutăm firma la ANAF…',
    unavailable: 'ANAF nu răspunde. Completează tu datele, cu RO în fața CUI-ului dacă firma plătește TVA.',
    not_found: 'ANAF nu are nicio firmă cu acest CUI. Verifică cifrele.',
    not_in_demo:
      'Magazinul demonstrativ cunoaște doar firmele lui de exemplu, precum 90000014. Completează tu datele, cu RO în fața CUI-ului dacă firma plătește TVA.',
    paysVat: 'Plătitor de TVA.',
    paysNoVat: 'Neplătitor de TVA.',
    inactive: 'Firma este declarată inactivă de ANAF.',
    struck_off: 'Firma este radiată.',
    use: 'Folosește datele de la ANAF',
  },
});

interface LookupProps {
  values: CompanyValues;
  /** Of the billing address. */
  country?: string;
  /** Nothing changes until its button is pressed. For details that were saved, and may stand on an invoice. */
  onlyOffers?: boolean;
  onFill: (fill: Fill) => void;
}

/** Fills the blanks once for each CUI, so a field that is then emptied stays so. The `RO` always follows ANAF. */
function useFilling(company: RegisteredCompany | null | undefined, { values, onFill }: LookupProps): void {
  const followed = useRef<Followed | null>(null);
  const follow = useEffectEvent(() => {
    const last = followed.current;
    const isStale = last && cuiDigits(last.typedCui) !== cuiDigits(values.cui);
    let change = isStale ? undone(last, values) : {};
    if (isStale) followed.current = null;
    if (company) {
      const current = { ...values, ...change };
      const fill = intoBlanks(company, current);
      change = { ...change, ...(followed.current ? fill.cui && { cui: fill.cui } : fill) };
      followed.current ??= { company, typedCui: current.cui };
    }
    if (Object.keys(change).length > 0) onFill(change);
  });
  useEffect(() => follow(), [company, values.cui]);
}

function Found({ company, values, onFill }: LookupProps & { company: RegisteredCompany }): ReactNode {
  const t = useText();
  const { name, status, paysVat, address } = company;
  const offer = differing(company, values);
  const seat = [address.address, address.city, address.county].filter(Boolean).join(', ');
  return (
    <Notice tone={status === 'active' ? 'success' : 'warning'}>
      <div className={styles.found}>
        <p>
          <strong>{name}</strong> {status !== 'active' && t(status)} {t(paysVat ? 'paysVat' : 'paysNoVat')}
        </p>
        {offer.address && <p>{seat}</p>}
        {Object.keys(offer).length > 0 && (
          <Button look="small" onClick={() => onFill(offer)}>
            {t('use')}
          </Button>
        )}
      </div>
    </Notice>
  );
}

/** Says what ANAF knows of the CUI in a form, among that form's fields. The form never waits for it. */
export function CompanyLookup(props: LookupProps): ReactNode {
  const t = useText();
  const { values, country, onlyOffers } = props;
  const digits = isRomanianTaxNumber(values.cui, { country }) ? cuiDigits(values.cui) : '';
  const cui = useDebounced(digits, PAUSE_MS);
  const query = useRead(api('POST /company-lookups', { body: { cui } }), { enabled: cui !== '', gcTime: 0 });
  const { data, isError } = cui === digits ? query : {};
  useFilling(onlyOffers ? null : data?.company, props);

  const result = data?.result ?? (isError ? 'unavailable' : 'searching');
  return (
    <div className={styles.lookup} aria-live="polite">
      {!digits && values.address && <Hint>{t('invitation')}</Hint>}
      {digits && result === 'searching' && <Hint>{t(result)}</Hint>}
      {(result === 'unavailable' || result === 'not_in_demo') && <Notice tone="info">{t(result)}</Notice>}
      {result === 'not_found' && <Notice tone="warning">{t(result)}</Notice>}
      {data?.company && <Found {...props} company={data.company} />}
    </div>
  );
}
