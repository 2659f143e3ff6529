import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './field.css';

interface Props {
  label: string;
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, help, checked, onChange }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="checkbox">
      <label>
        <input
          type="checkbox"
          aria-describedby={help && id}
          checked={checked}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        {label}
      </label>
      {help && (
        <p id={id} class="muted">
          {help}
        </p>
      )}
    </div>
  );
}
