import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Level } from '../common/level';
import { t } from '../platform/i18n';
import './level-picker.css';

interface Props {
  label: string;
  levels: readonly Level[];
  value: Level;
  describedBy?: string;
  onPick: (level: Level) => void;
}

/** Native radio buttons, for their keyboard handling, drawn as one segmented control. */
export function LevelPicker({ label, levels, value, describedBy, onPick }: Props): JSX.Element {
  const name = useId();
  return (
    <div class="level-picker" role="radiogroup" aria-label={label} aria-describedby={describedBy}>
      {levels.map((level) => (
        <label key={level}>
          <input
            type="radio"
            name={name}
            checked={level === value}
            onChange={() => onPick(level)}
          />
          {t(`level_${level}`)}
        </label>
      ))}
    </div>
  );
}
