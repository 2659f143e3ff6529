import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../core/settings';
import { loadSettings, onSettingsChanged } from '../platform/settings-store';

/** `null` until loaded. The listener is never removed, so call this from the root only. */
export function useSettings(onError: (error: unknown) => void): Settings | null {
  const [settings, setSettings] = useState<Settings | null>(null);
  useEffect(() => {
    onSettingsChanged(setSettings);
    loadSettings().then((loaded) => setSettings((newer) => newer ?? loaded), onError);
  }, []);
  return settings;
}
