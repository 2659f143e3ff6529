import type { JSX } from 'preact';
import type { ViewProps } from '../../../ui/view-props';
import { Reader } from './reader';
import { SearchPanel } from './search-panel';
import './library.css';

export function LibraryView({ parameters, fail }: ViewProps): JSX.Element {
  const id = parameters.get('page');
  return (
    <>
      {id !== null && <Reader key={id} id={id} query={parameters.get('q') ?? ''} fail={fail} />}
      {/* It stays mounted, to keep its tab and its length while a page is read. */}
      <div class="library" hidden={id !== null}>
        <SearchPanel parameters={parameters} fail={fail} />
      </div>
    </>
  );
}
