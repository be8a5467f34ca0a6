import type { Stocktake, StocktakeLine } from '@rigshop/contracts/catalog';
import { useNavigate, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Empty } from '@rigshop/ui/feedback';
import { AddressSearch } from '@rigshop/ui/fields';
import { Hint, Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ConfirmButton } from '../forms/confirm-button';
import { DownloadButton } from '../lists/download-button';
import { FigureTable } from '../lists/figures';
import { AddressFilter, ListPage } from '../lists/list-page';
import { ReadState } from '../lists/read-state';
import { useMay } from '../session/use-session';
import { CountDialog, type Counted } from './count-dialog';
import { CountPanel } from './count-panel';
import { FinishForm } from './finish-form';
import { LineRow } from './line-row';
import { StocktakeSummary } from './stocktake-summary';
import { useStocktakeText } from './texts';
import { useNaming } from './use-naming';

function Downloads({
  stocktake: { id, differences },
  isValued,
}: {
  stocktake: Stocktake;
  isValued: boolean;
}): ReactNode {
  const t = useStocktakeText();
  const params = { id };
  const pdf = isValued ? 'GET /admin/stocktakes/:id/valued-pdf' : 'GET /admin/stocktakes/:id/pdf';
  const sheet = isValued ? 'GET /admin/stocktakes/:id/valued-sheet' : 'GET /admin/stocktakes/:id/sheet';
  return (
    <Actions>
      <DownloadButton label={t('pdf')} call={api(pdf, { params })} />
      {differences > 0 && (
        <DownloadButton
          label={t('pdfDifferences')}
          call={api(pdf, { params, query: { show: 'differences' } })}
        />
      )}
      <DownloadButton call={api(sheet, { params })} />
    </Actions>
  );
}

function Ending({ stocktake }: { stocktake: Stocktake }): ReactNode {
  const t = useStocktakeText();
  const navigate = useNavigate();
  return (
    <Actions>
      <DialogButton look="primary" label={t('finish')}>
        {() => <FinishForm stocktake={stocktake} />}
      </DialogButton>
      <ConfirmButton
        look="secondary"
        label={t('discard')}
        submit={t('discard')}
        isDangerous
        call={api('DELETE /admin/stocktakes/:id', { params: { id: stocktake.id } })}
        done={t('discarded')}
        onDone={() => void navigate('/admin/stocktakes')}
      >
        {t('discardText')}
      </ConfirmButton>
    </Actions>
  );
}

function Lines({ stocktake }: { stocktake: Stocktake }): ReactNode {
  const t = useStocktakeText();
  const may = useMay();
  const [typing, setTyping] = useState<Counted>();
  const { title, detail } = useNaming()(stocktake);
  const { id } = stocktake;
  const isOpen = stocktake.number === null;
  const counts = isOpen && may('POST /admin/stocktakes/:id/counts');
  const isValued = may('GET /admin/stocktakes/:id/valued-lines');
  const lines = isValued ? 'GET /admin/stocktakes/:id/valued-lines' : 'GET /admin/stocktakes/:id/lines';
  const { counted, differences, ...whileOpen } = t('show');
  return (
    <FigureTable>
      <ListPage<StocktakeLine>
        title={title}
        toCall={(query) => api(lines, { params: { id }, query })}
        filters={['show', 'search']}
        intro={
          <>
            <Hint>{detail}</Hint>
            {counts && <CountPanel id={id} onChoose={setTyping} />}
            <StocktakeSummary stocktake={stocktake} />
            {counts && <Ending stocktake={stocktake} />}
            {!isOpen && <Downloads stocktake={stocktake} isValued={isValued} />}
          </>
        }
        controls={
          <>
            <AddressSearch label={t('search')} />
            <AddressFilter
              name="show"
              label={t('showLabel')}
              any={counted}
              options={{ differences, ...(isOpen && whileOpen) }}
            />
          </>
        }
        columns={(['product', 'expected', 'counted', 'difference'] as const).map((name) =>
          t(`column.${name}`),
        )}
        row={(line) => (
          <LineRow key={line.productId} line={line} onType={counts ? () => setTyping(line) : undefined} />
        )}
        empty={<Empty icon="box" title={t('nothing')} text={t(counts ? 'nothingText' : 'nothingFinished')} />}
      />
      {typing && <CountDialog id={id} product={typing} onClose={() => setTyping(undefined)} />}
    </FigureTable>
  );
}

export default function StocktakePage(): ReactNode {
  const { t } = useTranslation('admin');
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/stocktakes/:id', { params: { id } }), { refetchInterval: 10_000 });
  if (query.data) return <Lines stocktake={query.data} />;
  return (
    <Page title={t('frame.stocktakes')} size="dense">
      <ReadState query={query} />
    </Page>
  );
}
