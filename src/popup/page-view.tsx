import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BlockingPanel } from '../features/blocking/views/blocking-panel';
import { PromptNotes } from '../features/prompts/views/prompt-notes';
import { CleaningCostView } from '../features/reports/views/cleaning-cost';
import { ComparisonView } from '../features/reports/views/comparison';
import { ExportPanel } from '../features/reports/views/export-panel';
import { NoiseCostView } from '../features/reports/views/noise-cost';
import { RemovedBlocks } from '../features/reports/views/removed-blocks';
import { SlotsPanel } from '../features/slots/views/slots-panel';
import { t } from '../platform/i18n';
import type { Settings } from '../storage/settings/settings';
import { Notice } from '../ui/notice';
import type { Actions } from '../ui/popup-actions';
import { Tabs } from '../ui/tabs';
import { AllSites } from './controls/all-sites';
import { PageStatus } from './controls/page-status';
import { ObstacleNotice } from './obstacle-notice';
import { StateNotice } from './state-notice';
import type { Connection } from './tab/connect';

interface Props {
  connection: Connection;
  settings: Settings;
  isPrivate: boolean;
  actions: Actions;
}

export function PageView({ connection, settings, isPrivate, actions }: Props): JSX.Element {
  // Kept here, since a reload takes the tabs away for a moment.
  const selectedTab = useState(0);
  const allSites = <AllSites settings={settings} onChange={actions.change} />;
  if (connection.kind === 'connecting')
    return <Notice title={t('connecting')} text={t('connectingHelp')} />;
  if (connection.kind === 'refused')
    return (
      <>
        <ObstacleNotice obstacle={connection.obstacle} cause={connection.cause} />
        {allSites}
      </>
    );

  const { report } = connection;
  const onRequest = actions.ask;
  const { state, noise, cleaning } = report;
  const notice = state !== 'cleaned' && state !== 'unsure' && (
    <StateNotice state={state} error={report.error} />
  );
  // A change of level passes through `pending`, which must not reset the tabs.
  const active = !notice || state === 'pending';
  return (
    <>
      {(active || state === 'original' || state === 'xray') && (
        <PageStatus report={report} actions={actions} />
      )}
      {active ? (
        <Tabs
          label={t('thisPage')}
          control={selectedTab}
          tabs={[
            {
              title: t('tabRemoved'),
              panel: notice || (
                <RemovedBlocks report={report} settings={settings} actions={actions}>
                  <PromptNotes prompts={report.prompts} />
                </RemovedBlocks>
              ),
            },
            {
              title: t('tabBlocked'),
              panel: <BlockingPanel report={report} settings={settings} actions={actions} />,
            },
            {
              title: t('tabSlots'),
              panel: (
                <SlotsPanel
                  report={report}
                  settings={settings}
                  isPrivate={isPrivate}
                  actions={actions}
                />
              ),
            },
            {
              title: t('tabCost'),
              panel: notice || (
                <>
                  {noise && <NoiseCostView noise={noise} />}
                  {cleaning && <CleaningCostView cleaning={cleaning} />}
                  {!report.isFrameset && (
                    <ComparisonView
                      comparison={report.comparison}
                      onCompare={() => onRequest({ type: 'compare' })}
                    />
                  )}
                </>
              ),
            },
            { title: t('tabExport'), panel: <ExportPanel report={report} actions={actions} /> },
            { title: t('tabAllSites'), panel: allSites },
          ]}
        />
      ) : (
        <>
          {notice}
          {allSites}
        </>
      )}
    </>
  );
}
