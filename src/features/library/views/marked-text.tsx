import type { JSX } from 'preact';
import type { Marked } from '../search/snippet';

export function MarkedText({ pieces }: { pieces: Marked }): JSX.Element {
  return (
    <>{pieces.map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece))}</>
  );
}
