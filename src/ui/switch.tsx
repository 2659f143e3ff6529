import type { JSX } from 'preact';
import './switch.css';

interface Props {
  label: string;
  on: boolean;
  onToggle: () => void;
}

export function Switch({ label, on, onToggle }: Props): JSX.Element {
  return (
    <button class="switch" role="switch" aria-label={label} aria-checked={on} onClick={onToggle} />
  );
}
