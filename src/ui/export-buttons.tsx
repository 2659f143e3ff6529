import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { t } from '../platform/i18n';
import { Checkbox } from './checkbox';

export type Format = 'json' | 'csv';

interface Props {
  subject: 'page' | 'history';
  onExport: (format: Format, includePageText: boolean) => void;
}

export function ExportButtons({ subject, onExport }: Props): JSX.Element {
  const id = useId();
  const [includePageText, setIncludePageText] = useState(false);
  return (
    <>
      <Checkbox
        label={t(`include_${subject}`)}
        help={t(`includeHelp_${subject}`)}
        checked={includePageText}
        onChange={setIncludePageText}
      />
      <div class="row">
        <p id={id}>{t(`exportHelp_${subject}`)}</p>
        <div class="buttons">
          {(['json', 'csv'] as const).map((format) => (
            <button
              key={format}
              class="button"
              aria-describedby={id}
              onClick={() => onExport(format, includePageText)}
            >
              {t(`export_${format}`)}
            </button>
          ))}
        </div>
      </div>
    </>
  );
}
