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
  const notice = state !== 'cleaned' && state !== 'unsure' && (
    <StateNotice state={state} error={report.error} />
  );
  // A change of level passes through `pending`, which must not reset the tabs.
  const active = !notice || state === 'pending';
  return (
    <>
      {(active || state === 'original') && <PageStatus report={report} onRequest={onRequest} />}
      {active ? (
        <Tabs
          label={t('thisPage')}
          tabs={[
            {
              title: t('tabRemoved'),
              panel: notice || <RemovedBlocks blocks={blocks} onRequest={onRequest} />,
            },
            {
              title: t('tabCost'),
              panel: notice || (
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
        notice
      )}
    </>
  );
}
