import type { JSX } from 'preact';
import './field.css';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number in a range. The browser says what is wrong with any other, which is not passed on. */
export function NumberField({ label, value, min, max, onChange }: Props): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        value={value}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onChange(input.valueAsNumber)
        }
      />
    </label>
  );
}
