import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../platform/i18n';
import { allowanceFor } from '../../../storage/settings/settings';
import { RECORD_PREFIX } from '../../../storage/site-record/empty-record';
import { parseRecord, type Slot } from '../../../storage/site-record/record';
import { ConfirmButton } from '../../../ui/confirm-button';
import { formatAgo, formatCount, formatSeconds } from '../../../ui/format';
import { SelectField } from '../../../ui/select-field';
import { Table, type Column } from '../../../ui/table/table';
import { useStored } from '../../../ui/use-stored';
import type { ViewProps } from '../../../ui/view-props';
import { queueOf } from '../allowance';
import { slotName } from './slot-name';

interface Row extends Slot {
  site: string;
  name: string;
  position: number | null;
}

function columns(): Column<Row>[] {
  const counted = (key: 'seen' | 'hidden' | 'hovers' | 'clicks' | 'restores'): Column<Row> => ({
    title: t(`usage_${key}`),
    value: (row) => row[key],
    show: (row) => formatCount(row[key]),
  });
  return [
    { title: t('site'), isText: true, value: ({ site }) => site },
    {
      title: t('slot'),
      isText: true,
      value: ({ name, region, width, height }) =>
        [name, t(`region_${region}`), t('size', formatCount(width), formatCount(height))].join(
          ' · ',
        ),
    },
    {
      title: t('queuePlace'),
      value: ({ position }) => position,
      show: ({ position }) => position ?? '–',
    },
    counted('seen'),
    counted('hidden'),
    {
      title: t('usage_viewable'),
      value: (row) => row.viewableMilliseconds,
      show: (row) => formatSeconds(row.viewableMilliseconds / 1000),
    },
    counted('hovers'),
    counted('clicks'),
    counted('restores'),
    {
      title: t('firstSeenTitle'),
      value: ({ firstSeen }) => firstSeen,
      show: ({ firstSeen }) => formatAgo(firstSeen - Date.now()),
    },
    {
      title: t('lastUsedTitle'),
      value: ({ lastUsed }) => lastUsed,
      show: ({ lastUsed }) => (lastUsed === null ? t('never') : formatAgo(lastUsed - Date.now())),
    },
  ];
}

export function SlotsView({ settings, ask, fail }: ViewProps): JSX.Element | null {
  const records = useStored(RECORD_PREFIX, parseRecord, fail);
  const [chosen, setChosen] = useState<string | null>(null);
  const sites = Object.keys({ ...records?.values, ...records?.errors }).sort();
  const only = chosen !== null && sites.includes(chosen) ? chosen : null;
  const rows = useMemo(
    () =>
      Object.entries(records?.values ?? {}).flatMap(([site, record]): Row[] => {
        if (only !== null && site !== only) return [];
        const { keys } = queueOf(record, allowanceFor(settings, site), Date.now());
        return record.slots.map((slot) => ({
          ...slot,
          site,
          name: slotName(slot.fingerprint, record.slots),
          position: keys.indexOf(slot.fingerprint) + 1 || null,
        }));
      }),
    [records, settings, only],
  );
  if (!records) return null;
  return (
    <section class="card">
      <div class="toolbar">
        <SelectField<string | null>
          label={t('site')}
          options={[[null, t('allSites')], ...sites.map((site): [string, string] => [site, site])]}
          value={only}
          onChange={setChosen}
        />
        <ConfirmButton
          label={t(only === null ? 'forgetAll' : 'forgetSite')}
          confirmation={t(only === null ? 'forgetAllConfirm' : 'forgetSiteConfirm')}
          subject={only ?? undefined}
          onConfirm={() => void ask({ type: 'forget', site: only })}
        />
      </div>
      {Object.values(records.errors).map((error) => (
        <p key={error} class="failure" role="alert">
          {error}
        </p>
      ))}
      {rows.length > 0 ? (
        <Table label={t('tabSlots')} columns={columns()} rows={rows} sortedBy={3} />
      ) : (
        <p class="muted">{t('noSlotsYet')}</p>
      )}
    </section>
  );
}
