import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './field.css';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/**
 * A whole number in a range, passed on as it is typed, since a popup closes without a change event.
 * The browser says what is wrong with any other.
 */
export function NumberField({ label, value, min, max, onChange }: Props): JSX.Element {
  // The stored value lags behind the keys.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        value={typed ?? value}
        onInput={({ currentTarget: input }) => {
          setTyped(input.value);
          if (input.value !== '' && input.reportValidity()) onChange(input.valueAsNumber);
        }}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}
