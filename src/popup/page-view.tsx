import type { JSX } from 'preact';
import { t } from '../platform/i18n';
import type { TabRequest } from '../platform/messages';
import { Notice } from '../ui/notice';
import { Tabs } from '../ui/tabs';
import { PageStatus } from './controls/page-status';
import { CleaningCostView } from './cost/cleaning-cost';
import { NoiseCostView } from './cost/noise-cost';
import { ExportPanel } from './export/export-panel';
import { RemovedBlocks } from './removed/removed-blocks';
import { StateNotice } from './state-notice';
import type { Connection } from './tab/connect';

interface Props {
  connection: Connection;
  onRequest: (request: TabRequest) => void;
}

export function PageView({ connection, onRequest }: Props): JSX.Element {
  if (connection.kind === 'connecting')
    return <Notice title={t('connecting')} text={t('connectingHelp')} />;
  if (connection.kind === 'refused') {
    const { obstacle, cause } = connection;
    return <Notice title={t(`obstacle_${obstacle}`)} text={t(`obstacleHelp_${obstacle}`, cause)} />;
  }

  const { report } = connection;
  const { state, blocks, noise, cleaning } = report;
  const cleaned = state === 'cleaned' || state === 'unsure';
  return (
    <>
      {(cleaned || state === 'original' || state === 'pending') && (
        <PageStatus report={report} onRequest={onRequest} />
      )}
      {cleaned ? (
        <Tabs
          label={t('thisPage')}
          tabs={[
            {
              title: t('tabRemoved'),
              panel: <RemovedBlocks blocks={blocks} onRequest={onRequest} />,
            },
            {
              title: t('tabCost'),
              panel: (
                <>
                  {noise && <NoiseCostView noise={noise} />}
                  {cleaning && <CleaningCostView cleaning={cleaning} />}
                </>
              ),
            },
            { title: t('tabExport'), panel: <ExportPanel report={report} /> },
          ]}
        />
      ) : (
        <StateNotice state={state} error={report.error} />
      )}
    </>
  );
}
