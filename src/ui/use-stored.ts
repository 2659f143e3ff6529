import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { perSite, type PerSite } from '../storage/rules/store';

/** Every site's entry of one kind, kept up to date. `null` until loaded. */
export function useStored<Value>(
  prefix: string,
  parse: (site: string, stored: unknown) => Value,
  onError: (error: unknown) => void,
): PerSite<Value> | null {
  const [entries, setEntries] = useState<PerSite<Value> | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const load = (): void => {
      timer = undefined;
      browser.storage.local
        .get(null)
        .then((stored) => setEntries(perSite(stored, prefix, parse)), onError);
    };
    // Records change with every page that any tab loads.
    const onChanged = (changes: object): void => {
      if (Object.keys(changes).some((key) => key.startsWith(prefix)))
        timer ??= setTimeout(load, 200);
    };
    browser.storage.local.onChanged.addListener(onChanged);
    load();
    return () => {
      clearTimeout(timer);
      browser.storage.local.onChanged.removeListener(onChanged);
    };
  }, [prefix]);
  return entries;
}
