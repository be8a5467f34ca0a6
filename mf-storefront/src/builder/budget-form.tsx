import type { BuildSuggestion } from '@rigshop/contracts/catalog';
import { lei, parseLei, times, toRon } from '@rigshop/money';
import { useNavigate } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import styles from './parts.module.css';
import { useBuilderText } from './texts';

const MAX_BUDGET = 10_000_000;

/** In RON, from `5000`, `5.000 lei` or `5k`. */
function readAmount(typed: string): number | null {
  const [, thousands] = /^\s*([\d.,]+)\s*(?:k|mii)\s*(?:lei|ron)?\s*$/i.exec(typed) ?? [];
  const bani = parseLei(thousands ?? typed);
  return bani ? Math.min(toRon(thousands ? times(bani, 1000) : bani), MAX_BUDGET) : null;
}

export function BudgetForm(): ReactNode {
  const t = useBuilderText();
  const navigate = useNavigate();
  const [state, setState] = useState<{
    isPending?: true;
    isUnread?: true;
    refusal?: BuildSuggestion;
    error?: unknown;
  }>({});
  const { isPending, isUnread, refusal, error } = state;

  async function suggest(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const budget = readAmount(new FormData(event.currentTarget).get('budget') as string);
    if (budget === null) return setState({ isUnread: true });
    setState({ isPending: true });
    try {
      const suggestion = await send(api('GET /builds/suggestion', { query: { budget } }));
      if (suggestion.build) await navigate(suggestion.build.path, { preventScrollReset: true });
      setState(suggestion.build ? {} : { refusal: suggestion });
    } catch (failure) {
      setState({ error: failure });
    }
  }

  return (
    <Panel title={t('suggestTitle')}>
      <form className={styles.budget} onSubmit={(event) => void suggest(event)}>
        <TextField
          label={t('budget')}
          name="budget"
          inputMode="decimal"
          placeholder="5000"
          maxLength={20}
          autoComplete="off"
          error={isUnread && t('badBudget')}
        />
        <Button type="submit" look="secondary" disabled={isPending}>
          {t('suggest')}
        </Button>
      </form>
      {refusal && (
        <Notice tone="danger">
          {refusal.cheapest === null ? t('noStock') : t('tooLittle', { least: lei(refusal.cheapest) })}
        </Notice>
      )}
      <Failure error={error} />
    </Panel>
  );
}
