import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './field.css';

interface Props<Value> {
  label: string;
  options: [value: Value, text: string][];
  value: Value;
  onChange: (value: Value) => void;
}

export function SelectField<Value>({ label, options, value, onChange }: Props<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([own]) => own === value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
