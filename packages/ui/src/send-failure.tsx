import { ApiFailure } from '@rigshop/shell-api';
import type { ComponentProps, ReactNode } from 'react';
import { defineTexts } from './define-texts';
import { Failure, hasCode } from './failure';
import { Notice } from './feedback';

const useText = defineTexts({
  en: {
    unanswered:
      'We could not reach the shop, or its answer was lost, so this may or may not have gone through. Press again to find out: it will not be made twice.',
  },
  ro: {
    unanswered:
      'Nu am primit răspuns de la magazin, așa că nu știm dacă cererea a ajuns. Apasă din nou ca să afli: nu se va înregistra de două ori.',
  },
});

/** With no clear refusal, what was sent may have been done. */
export function isUnanswered(error: unknown): boolean {
  return !(error instanceof ApiFailure) || error.status === 0 || error.status >= 500;
}

/** For a write that is safe to repeat. One whose reply was lost is not said to have failed. */
export function SendFailure(props: ComponentProps<typeof Failure>): ReactNode {
  const t = useText();
  const { error } = props;
  if (error && isUnanswered(error) && !hasCode(error, 'internal_error'))
    return <Notice tone="warning">{t('unanswered')}</Notice>;
  return <Failure {...props} />;
}
