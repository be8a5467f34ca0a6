import type { BuildChoice, Finding } from '@rigshop/contracts/catalog';
import { Badge } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { Availability } from '../products/price';
import styles from './parts.module.css';
import { useBuilderText } from './texts';

export const TONES = {
  fits: 'success',
  warning: 'warning',
  unknown: 'info',
  does_not_fit: 'danger',
  incomplete: 'neutral',
} as const;

/** Every problem and note. Where there is no problem, the first reason why it fits. */
export function Reasons({ findings }: { findings: Finding[] }): ReactNode {
  const problems = findings.filter(({ verdict }) => verdict !== 'fits');
  const leading = problems.length > 0 ? problems : findings.filter(({ note }) => !note).slice(0, 1);
  const shown = [...leading, ...findings.filter(({ note }) => note)];
  return shown.map(({ rule, verdict, reason }) => (
    <p key={rule} className={styles.reason} data-verdict={verdict}>
      {reason}
    </p>
  ));
}

/** A part that has nothing to be checked against yet gets no verdict. */
export function Verdict({ choice: { verdict, findings, product } }: { choice: BuildChoice }): ReactNode {
  const t = useBuilderText();
  return (
    <>
      {findings.some(({ note }) => !note) && <Badge tone={TONES[verdict]}>{t(`verdicts.${verdict}`)}</Badge>}
      {!product.inStock && <Availability product={product} />}
    </>
  );
}
