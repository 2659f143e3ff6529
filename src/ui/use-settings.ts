import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../storage/settings/settings';
import { loadSettings, onSettingsChanged } from '../storage/settings/store';

/** `null` until loaded. The listener is never removed, so call this from the root only. */
export function useSettings(
  isPrivate: boolean,
  onError: (error: unknown) => void,
): Settings | null {
  const [settings, setSettings] = useState<Settings | null>(null);
  useEffect(() => {
    const load = (): void => void loadSettings(isPrivate).then(setSettings, onError);
    onSettingsChanged(load);
    load();
  }, []);
  return settings;
}
