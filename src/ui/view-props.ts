import type { UserRequest } from '../protocol/transport';
import type { SettingsChange } from '../storage/settings/schema';
import type { Settings } from '../storage/settings/settings';

/** What each of the dashboard's views is given. */
export interface ViewProps {
  /** From the address. */
  parameters: URLSearchParams;
  settings: Settings;
  onChange: (change: SettingsChange) => void;
  /** Resolves to whether it worked. A failure is shown at the top. */
  ask: (request: UserRequest) => Promise<boolean>;
  fail: (error: unknown) => void;
}
