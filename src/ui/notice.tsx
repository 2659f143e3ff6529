import type { JSX } from 'preact';
import './notice.css';

interface Props {
  title: string;
  text: string;
}

/** Stands in for content that is missing, and says why. */
export function Notice({ title, text }: Props): JSX.Element {
  return (
    <div class="notice" role="status">
      <img src="/icons/icon.svg" alt="" width={40} height={40} />
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  );
}
