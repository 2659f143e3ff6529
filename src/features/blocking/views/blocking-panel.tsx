import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { siteOf } from '../../../common/site';
import { t } from '../../../platform/i18n';
import type { BlockingReport, PageReport } from '../../../protocol/report';
import { blocksOn, siteSettings, type Settings } from '../../../storage/settings/settings';
import { AllowedHosts } from '../../../ui/allowed-hosts';
import { BlockingSwitch } from '../../../ui/blocking-switch';
import { Checkbox } from '../../../ui/checkbox';
import { counted } from '../../../ui/counted';
import { formatBytes, formatCount } from '../../../ui/format';
import type { Actions } from '../../../ui/popup-actions';
import './blocking.css';

interface Props {
  report: PageReport;
  settings: Settings;
  actions: Actions;
}

function Saved({ blocking }: { blocking: BlockingReport }): JSX.Element {
  const { requests, estimatedBytes: bytes, estimatedRequests } = blocking;
  return (
    <div role="status">
      <p class="saved">{counted('requestsSaved', requests)}</p>
      {requests > 0 && (
        <p class="muted">
          {bytes === null
            ? t('bytesUnknown')
            : t('bytesEstimate', formatBytes(bytes), formatCount(estimatedRequests))}
        </p>
      )}
    </div>
  );
}

export function BlockingPanel({
  report: { url, blocking },
  settings,
  actions,
}: Props): JSX.Element | null {
  const prefix = useId();
  const site = siteOf(url);
  if (site === null) return null;
  if (!settings.blocking)
    return (
      <section class="blocking">
        <BlockingSwitch settings={settings} onChange={actions.change} />
      </section>
    );
  const isWanted = siteSettings(settings, site).blocking !== false;
  const isOn = blocksOn(settings, site);
  return (
    <>
      <section class="blocking">
        <div class="row">
          <Checkbox
            label={t('blockHere')}
            checked={isWanted}
            onChange={(blocks) => actions.changeAndReload({ kind: 'site-blocking', site, blocks })}
          />
          {isOn && !blocking && (
            <button class="button" onClick={() => actions.changeAndReload(null)}>
              {t('reloadToBlock')}
            </button>
          )}
        </div>
        {isWanted && !isOn && <p class="muted">{t('adsWanted')}</p>}
        {blocking && <Saved blocking={blocking} />}
      </section>
      <ul class="rule-list blocked-sources" aria-label={t('blockedSources')}>
        {blocking?.sources.map(({ source, host, reasons, requests }, index) => (
          <li key={source} class="row">
            <div id={`${prefix}-${index}`}>
              <p class="truncated" title={source}>
                {source}
              </p>
              <p class="muted">
                {[
                  counted('requests', requests),
                  ...reasons.map((reason) => t(`blockReason_${reason}`)),
                ].join(' · ')}
              </p>
            </div>
            <button
              class="button"
              aria-describedby={`${prefix}-${index}`}
              onClick={() =>
                actions.changeAndReload({ kind: 'site-host', site, host, allows: true })
              }
            >
              {t('allowAndReload')}
            </button>
          </li>
        ))}
      </ul>
      <div class="blocked-sources">
        <AllowedHosts settings={settings} site={site} onChange={actions.changeAndReload} />
      </div>
    </>
  );
}
