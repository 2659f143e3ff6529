import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewProps } from '../../../ui/view-props';
import { Reader } from './reader';
import { SearchPanel } from './search-panel';
import { WithLibrary } from './with-library';
import './library.css';

export function LibraryView({ parameters, fail }: ViewProps): JSX.Element {
  const id = parameters.get('page');
  /** Where the results were left for the reader. */
  const place = useRef<{ top: number; link: HTMLElement | null } | null>(null);
  useEffect(() => {
    // The browser would restore the place before the results are back, and so lose it.
    history.scrollRestoration = 'manual';
  }, []);
  useLayoutEffect(() => {
    if (id !== null || !place.current) return;
    scrollTo(0, place.current.top);
    place.current.link?.focus({ preventScroll: true });
    place.current = null;
  }, [id]);
  function notePlace({ target }: MouseEvent): void {
    place.current = { top: scrollY, link: (target as Element).closest('a') };
  }
  return (
    <WithLibrary fail={fail}>
      {id !== null && <Reader key={id} id={id} query={parameters.get('q') ?? ''} fail={fail} />}
      {/* It stays mounted, to keep its tab and its length while a page is read. */}
      <div class="library" hidden={id !== null} onClick={notePlace}>
        <SearchPanel parameters={parameters} fail={fail} />
      </div>
    </WithLibrary>
  );
}
