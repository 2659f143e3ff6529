import { useEffect, useState } from 'preact/hooks';
import type { Question } from '../search/answer';
import type { SearchNews, SearchState } from './search-worker';

/** It outlives the view, so the library's index is opened once for each dashboard tab. */
let worker: Worker | undefined;

/** The latest answer, which may be to an earlier question. `null` before the first. */
export function useSearch(question: Question, fail: (error: unknown) => void): SearchState | null {
  const [state, setState] = useState<SearchState | null>(null);
  useEffect(() => {
    worker ??= new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<SearchNews>) =>
      'error' in data ? fail(new Error(data.error)) : setState(data);
    worker.onerror = ({ message }) => fail(new Error(`The search stopped: ${message}`));
    worker.postMessage(question);
  }, [question]);
  return state;
}
