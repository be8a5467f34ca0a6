import type { Localized } from '@rigshop/contracts/wire';
import { counted } from '@rigshop/romania/text';
import type { CertificateContent } from './certificate-content';

interface Term {
  title: Localized;
  text: Localized;
}

function legalGuarantee({ covers, policies }: CertificateContent): Term {
  const { remedyDays, repairExtensionMonths } = policies;
  const extension = repairExtensionMonths > 0 && {
    ro: ` Dacă alegi reparația, garanția legală se prelungește cu ${counted(repairExtensionMonths, 'lună', 'luni')}.`,
    en: ` If you choose a repair, the legal guarantee grows by ${repairExtensionMonths} months.`,
  };
  return {
    title:
      covers === 'service'
        ? { ro: 'Garanția legală a pieselor vândute', en: 'The legal guarantee of parts sold' }
        : { ro: 'Garanția legală', en: 'The legal guarantee' },
    text: {
      ro: `Vânzătorul răspunde timp de doi ani de la livrare pentru orice neconformitate a bunurilor (OUG 140/2021). Ai dreptul, fără costuri, la reparație sau înlocuire în cel mult ${counted(remedyDays, 'zi calendaristică', 'zile calendaristice')} de la anunț, iar dacă acestea nu sunt posibile, la reducerea prețului sau la încetarea contractului. Un bun care se defectează în primele 30 de zile se înlocuiește.${extension ? extension.ro : ''} Garanția comercială din acest certificat nu îți afectează aceste drepturi.`,
      en: `The seller answers for two years from delivery for any lack of conformity of the goods (Emergency Ordinance 140/2021). You are entitled, free of charge, to a repair or a replacement within ${remedyDays} calendar days of your notice or, failing those, to a lower price or an end to the contract. Goods that fail in the first 30 days are replaced.${extension ? extension.en : ''} The commercial warranty in this certificate does not affect these rights.`,
    },
  };
}

function whatIsCovered({ covers, policies: { serviceLifeYears } }: CertificateContent): Term {
  const goods = {
    ro: `Defectele și disfuncționalitățile hardware, cu diagnosticare, reparație și înlocuirea componentelor gratuite. Nu acoperă deteriorările fizice și uzura normală. Durata medie de utilizare a produselor este de ${counted(serviceLifeYears, 'an', 'ani')}.`,
    en: `Hardware defects and malfunctions, with free diagnostics, repairs and replacement of components. It does not cover physical damage or normal wear. The products' average service life, in years, is ${serviceLifeYears}.`,
  };
  const work = {
    ro: 'Manopera: dacă problema la care am lucrat reapare, diagnosticarea și refacerea lucrării sunt gratuite. Nu acoperă deteriorările fizice și uzura normală.',
    en: 'Our work: if the fault that we worked on returns, we diagnose it and redo the work free of charge. It does not cover physical damage or normal wear.',
  };
  return {
    title: { ro: 'Ce acoperă garanția', en: 'What the warranty covers' },
    text: covers === 'service' ? work : goods,
  };
}

function howToClaim({ shop, seller, order }: CertificateContent): Term {
  const contact = [shop.email, shop.phone, shop.address || seller.address].filter(Boolean).join('; ');
  return {
    title: { ro: 'Cum o soliciți', en: 'How to claim' },
    text: {
      ro: `Anunță-ne cu numărul comenzii, #${order.id}, și descrie defectul, apoi adu sau trimite produsul la service: ${contact}. Termenul de remediere se stabilește în scris, iar timpul petrecut în service prelungește garanția.`,
      en: `Tell us the order number, #${order.id}, and the fault, then bring or send the item to our workshop: ${contact}. The time for the remedy is agreed in writing, and time spent in repair extends the warranty.`,
    },
  };
}

/** A template for the owner's lawyer. The legal guarantee belongs to consumers only. */
export function certificateTerms(content: CertificateContent): Term[] {
  const isConsumer = content.buyer.cui === '';
  return [...(isConsumer ? [legalGuarantee(content)] : []), whatIsCovered(content), howToClaim(content)];
}
