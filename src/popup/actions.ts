import type { SettingsChange } from '../core/settings';
import type { TabRequest } from '../platform/messages';

/** What the popup's controls can do. A failure is shown at its top, so none of these rejects. */
export interface Actions {
  change: (change: SettingsChange) => void;
  ask: (request: TabRequest) => void;
  forget: (site: string | null) => Promise<boolean>;
}
