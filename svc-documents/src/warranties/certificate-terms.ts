import type { Localized } from '@rigshop/contracts/wire';
import { localize } from '@rigshop/service-kit/texts';
import type { CertificateContent } from './certificate-content';
import { texts } from './texts';

/** A template for the owner's lawyer. The legal guarantee belongs to consumers only. */
export function certificateTerms(content: CertificateContent): [title: Localized, text: Localized][] {
  const { covers, policies, shop, seller, buyer, order } = content;
  const legal = localize((language) => {
    const t = texts(language);
    const count = policies.repairExtensionMonths;
    const extension = count > 0 ? t('extension', { months: t('months', { count }) }) : '';
    return t('legal', { remedy: t('calendarDays', { count: policies.remedyDays }), extension });
  });
  const cover = localize((language) => {
    const t = texts(language);
    return t(`cover.${covers}`, { years: t('years', { count: policies.serviceLifeYears }) });
  });
  const contact = [shop.email, shop.phone, shop.address || seller.address].filter(Boolean).join('; ');
  const forAll: [Localized, Localized][] = [
    [texts.both('coverTitle'), cover],
    [texts.both('claimTitle'), texts.both('claim', { id: order.id, contact })],
  ];
  return buyer.cui === '' ? [[texts.both(`legalTitle.${covers}`), legal], ...forAll] : forAll;
}
