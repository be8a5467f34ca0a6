import { en, ro, type ErrorCode } from '@rigshop/contracts/error-texts';
import { ApiFailure } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { Button } from './button';
import { defineTexts } from './define-texts';
import { Notice } from './feedback';

export const useFailureText = defineTexts({
  en: { ...en, retry: 'Try again' },
  ro: { ...ro, retry: 'Încearcă din nou' },
});

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof ApiFailure && error.code === code;
}

interface FailureProps {
  error: unknown;
  onRetry?: () => unknown;
  /** What failed, said before the cause. */
  failed?: string;
  /** For a code that means something more exact at this place. */
  meanings?: Partial<Record<ErrorCode, string>>;
}

/** Explains a failed call by its code, in the visitor's language, at the place where it failed. */
export function Failure({ error, onRetry, failed, meanings }: FailureProps): ReactNode {
  const t = useFailureText();
  if (!error) return null;
  const { code = '', fields } = error instanceof ApiFailure ? error : {};
  const key = Object.hasOwn(en, code) ? (code as ErrorCode) : 'internal_error';
  const sentence = meanings?.[key] ?? t(key, fields);
  return (
    <>
      <Notice tone="danger">{failed ? `${failed}. ${sentence}` : sentence}</Notice>
      {onRetry && (
        <Button look="secondary" onClick={onRetry}>
          {t('retry')}
        </Button>
      )}
    </>
  );
}
