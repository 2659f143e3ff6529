import type { JSX } from 'preact';
import { siteOf } from '../../../common/site';
import { t } from '../../../platform/i18n';
import type { PageReport } from '../../../protocol/report';
import type { Settings } from '../../../storage/settings/settings';
import { AllowanceField, ReplacementFields } from '../../../ui/allowance-fields';
import type { Actions } from '../../../ui/popup-actions';
import { ForgetButtons } from './forget-buttons';
import { SlotQueue } from './slot-queue';
import './slots.css';

interface Props {
  report: PageReport;
  settings: Settings;
  isPrivate: boolean;
  actions: Actions;
}

export function SlotsPanel({ report, settings, isPrivate, actions }: Props): JSX.Element | null {
  const site = siteOf(report.url);
  if (site === null) return null;
  return (
    <>
      <section class="allowance">
        <AllowanceField settings={settings} site={site} onChange={actions.change} />
        <ReplacementFields settings={settings} onChange={actions.change} />
        <p class="muted">{t('allowanceHelp')}</p>
      </section>
      {isPrivate && <p class="muted slots-note">{t('privateWindow')}</p>}
      {report.adSlots && (
        <SlotQueue adSlots={report.adSlots} blocks={report.slotBlocks} onRequest={actions.ask} />
      )}
      <ForgetButtons site={site} onForget={actions.forget} />
    </>
  );
}
