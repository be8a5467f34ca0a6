import { ApiFailure, useLanguage } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { Button } from './button';
import { FAILURE_TEXTS, type FailureCode } from './failure-texts';
import { Notice } from './feedback';

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiFailure && error.code === code;
}

interface FailureProps {
  error: unknown;
  onRetry?: () => unknown;
  /** What failed, said before the cause. */
  failed?: string;
  /** For a code that means something more exact at this place. */
  meanings?: Partial<Record<FailureCode, string>>;
}

/** Explains a failed call by its code, in the visitor's language, at the place where it failed. */
export function Failure({ error, onRetry, failed, meanings }: FailureProps): ReactNode {
  const texts = { ...FAILURE_TEXTS[useLanguage()], ...meanings };
  if (!error) return null;
  const [, wording = texts.unknown] = Object.entries(texts).find(([code]) => hasCode(error, code)) ?? [];
  const fields = error instanceof ApiFailure ? error.fields : {};
  const sentence = wording.replace(/\{(\w+)\}/g, (blank, name: string) => fields[name] ?? blank);
  return (
    <>
      <Notice tone="danger">{failed ? `${failed}. ${sentence}` : sentence}</Notice>
      {onRetry && (
        <Button look="secondary" onClick={onRetry}>
          {texts.retry}
        </Button>
      )}
    </>
  );
}
