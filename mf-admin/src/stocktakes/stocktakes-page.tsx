import { Link, useLanguage, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Empty } from '@rigshop/ui/feedback';
import { SelectField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { categoryChoices, useCategories } from '../catalogue/categories/use-categories';
import { ChangeForm } from '../forms/change-form';
import { FigureTable } from '../lists/figures';
import { ListPage } from '../lists/list-page';
import { IfMay } from '../session/if-may';
import { useStocktakeText } from './texts';
import { useNaming } from './use-naming';

function StartForm(): ReactNode {
  const t = useStocktakeText();
  const navigate = useNavigate();
  const [category, setCategory] = useState('');
  const choices = categoryChoices(useCategories().data ?? [], useLanguage());
  const change = useChange(
    () => api('POST /admin/stocktakes', { body: { category: category || null } }),
    undefined,
    ({ id }) => navigate(`/admin/stocktakes/${id}`),
  );
  return (
    <ChangeForm change={change} submit={t('start')} isSearch>
      <Prose>{t('startText')}</Prose>
      <SelectField
        label={t('scope')}
        value={category}
        onChange={({ target }) => setCategory(target.value)}
        options={[['', t('everything')], ...choices]}
      />
    </ChangeForm>
  );
}

export default function StocktakesPage(): ReactNode {
  const t = useStocktakeText();
  const { t: admin } = useTranslation('admin');
  const nameOf = useNaming();
  return (
    <FigureTable>
      <ListPage
        title={admin('frame.stocktakes')}
        toCall={(query) => api('GET /admin/stocktakes', { query })}
        filters={[]}
        controls={null}
        action={
          <IfMay call="POST /admin/stocktakes">
            <DialogButton look="primary" label={t('start')}>
              {() => <StartForm />}
            </DialogButton>
          </IfMay>
        }
        columns={[t('column.stocktake'), t('counted'), t('differences')]}
        row={(stocktake) => (
          <tr key={stocktake.id}>
            <th scope="row">
              <Link to={`/admin/stocktakes/${stocktake.id}`}>{nameOf(stocktake).title}</Link>
              <Hint>{nameOf(stocktake).detail}</Hint>
            </th>
            <td data-label={t('counted')}>{stocktake.counted}</td>
            <td data-label={t('differences')}>{stocktake.differences}</td>
          </tr>
        )}
        empty={<Empty icon="box" title={t('none')} text={t('noneText')} />}
      />
    </FigureTable>
  );
}
