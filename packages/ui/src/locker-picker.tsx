import type { Locker, LockerQuery } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import { keepPreviousData } from '@tanstack/react-query';
import { useId, useState, type ReactNode, type Ref } from 'react';
import { Button } from './button';
import { defineTexts } from './define-texts';
import { Failure } from './failure';
import { Notice } from './feedback';
import { Choice, Fields, TextField } from './fields';
import { Hint } from './layout';
import styles from './locker-picker.module.css';
import { usePage } from './queries';
import { useDebounced } from './use-debounced';

const PAGE = 6;
const MAX_SHOWN = 120;

const useText = defineTexts({
  en: {
    search: 'Find a locker by town or street',
    example: 'Such as Cluj Dorobanților',
    lockers: 'Lockers',
    chosen: 'Chosen locker:',
    found_one: '{{count}} locker found.',
    found_other: '{{count}} lockers found.',
    none: 'No locker was found there. Try the town alone, or one nearby.',
    onlyRamburs: 'Only lockers where you can pay on collection are listed.',
    more: 'Show more lockers',
    narrow: 'Add a street to see the others.',
  },
  ro: {
    search: 'Caută un locker după localitate sau stradă',
    example: 'De exemplu Cluj Dorobanților',
    lockers: 'Lockere',
    chosen: 'Lockerul ales:',
    found_one: 'Am găsit {{count}} locker.',
    found_few: 'Am găsit {{count}} lockere.',
    found_other: 'Am găsit {{count}} de lockere.',
    none: 'Nu am găsit niciun locker acolo. Încearcă doar localitatea sau una apropiată.',
    onlyRamburs: 'Apar doar lockerele la care se poate plăti ramburs.',
    more: 'Arată mai multe lockere',
    narrow: 'Adaugă o stradă ca să le vezi pe celelalte.',
  },
});

interface LockerPickerProps {
  chosen: Locker | null;
  onChoose: (locker: Locker) => void;
  /** What a locker must take to be listed. */
  needs?: Omit<LockerQuery, 'search' | 'limit' | 'offset'>;
  error?: string;
  /** Of the search field, for a form to focus. */
  ref?: Ref<HTMLInputElement>;
}

export function LockerPicker({ chosen, onChoose, needs, error, ref }: LockerPickerProps): ReactNode {
  const t = useText();
  const group = useId();
  const [typed, setTyped] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const search = useDebounced(typed.trim());
  const isAsked = search.length >= 2;
  const found = usePage(api('GET /lockers', { query: { ...needs, search, limit } }), {
    enabled: isAsked,
    placeholderData: isAsked ? keepPreviousData : undefined,
  });
  const { rows = [], total = 0 } = found.data ?? {};
  const status = found.data && [
    total > 0 ? t('found', { count: total }) : t('none'),
    !!needs?.ramburs && t('onlyRamburs'),
  ];

  return (
    <div className={styles.picker}>
      <TextField
        {...{ ref, error }}
        type="search"
        label={t('search')}
        placeholder={t('example')}
        maxLength={100}
        autoComplete="off"
        enterKeyHint="search"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setLimit(PAGE);
        }}
        // Enter would send the form around it.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <output className={styles.status}>{status?.filter(Boolean).join(' ')}</output>
      <Failure error={found.error} onRetry={found.refetch} />
      {rows.length > 0 && (
        <Fields label={t('lockers')}>
          {rows.map((locker) => (
            <Choice
              key={locker.id}
              name={group}
              icon="pin"
              label={locker.name}
              hint={locker.address}
              checked={locker.id === chosen?.id}
              onChange={() => onChoose(locker)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                event.preventDefault();
                onChoose(locker);
              }}
            />
          ))}
        </Fields>
      )}
      {rows.length < total &&
        (rows.length < MAX_SHOWN ? (
          <Button look="small" onClick={() => setLimit(Math.min(rows.length + 2 * PAGE, MAX_SHOWN))}>
            {t('more')}
          </Button>
        ) : (
          <Hint>{t('narrow')}</Hint>
        ))}
      {chosen && (
        <Notice tone={error ? 'warning' : 'success'}>
          {t('chosen')} <strong>{chosen.name}</strong>, {chosen.address}
        </Notice>
      )}
    </div>
  );
}
