import type { Locker, LockerOffer, Quote } from '@rigshop/contracts/orders';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { defineTexts } from './define-texts';
import { LockerPicker } from './locker-picker';

export const useLockerProblemText = defineTexts({
  en: {
    no_lockers: 'Lockers are not available now. Choose another way to deliver.',
    too_big: 'This order is too big or too heavy for a locker.',
    unchosen: 'Find a locker, and choose it from the list',
    gone: 'The courier no longer lists the chosen locker. Choose another.',
    tooSmall: 'This order does not fit in the chosen locker. Choose another.',
    noRamburs:
      'This order cannot be paid at the chosen locker. Choose another locker, or another way to pay.',
  },
  ro: {
    no_lockers: 'Livrarea la locker nu este disponibilă acum. Alege alt mod de livrare.',
    too_big: 'Comanda este prea mare sau prea grea pentru un locker.',
    unchosen: 'Caută un locker și alege-l din listă',
    gone: 'Curierul nu mai are lockerul ales. Alege altul.',
    tooSmall: 'Comanda nu încape în lockerul ales. Alege altul.',
    noRamburs: 'Comanda nu se poate plăti la lockerul ales. Alege alt locker sau altă metodă de plată.',
  },
});

type LockerProblem = NonNullable<LockerOffer['problem']> | 'unchosen' | 'gone' | 'tooSmall' | 'noRamburs';

/** What stands between a form and its locker. `offer` is of the quote for that very locker, once it has come. */
function lockerProblem(
  locker: Locker | null,
  offer: LockerOffer | null | undefined,
  isRamburs: boolean,
): LockerProblem | null {
  if (offer?.problem) return offer.problem;
  if (!locker) return 'unchosen';
  if (!offer) return null;
  if (!offer.chosen) return 'gone';
  if (!offer.chosen.fits) return 'tooSmall';
  return isRamburs && !offer.chosen.takesRamburs ? 'noRamburs' : null;
}

interface LockerFieldProps {
  quote: Quote | undefined;
  /** False while the quote is still for an earlier state of the form. */
  isCurrent: boolean;
  isRamburs: boolean;
}

/** The `locker` of the order form around it. That none is chosen yet is said only once the form is sent. */
export function LockerField({ quote, isCurrent, isRamburs }: LockerFieldProps): ReactNode {
  const t = useLockerProblemText();
  const problemOf = (locker: Locker | null): LockerProblem | null =>
    lockerProblem(locker, isCurrent ? quote?.lockers : null, isRamburs);
  const {
    field: { value, onChange, ref },
    fieldState,
  } = useController<{ locker: Locker | null }, 'locker'>({
    name: 'locker',
    rules: { validate: (locker) => !problemOf(locker) },
  });
  const problem = problemOf(value);
  return (
    <LockerPicker
      ref={ref}
      chosen={value}
      onChoose={onChange}
      needs={{ ...quote?.lockers?.box, ...(isRamburs && { ramburs: quote?.total }) }}
      error={problem && (problem !== 'unchosen' || fieldState.invalid) ? t(problem) : undefined}
    />
  );
}
