export const FORMER_KEYS_KEY = 'formerKeys';
export const FORMER_KEYS_VERSION = 1;

/** With Alt+Shift, these were the default keys of version 0.1.0. */
export const FORMER_KEYS = { 'toggle-cleaning': 'O', 'toggle-focus': 'F' } as const;
export type SiteCommand = keyof typeof FORMER_KEYS;
export const SITE_COMMANDS = Object.keys(FORMER_KEYS) as SiteCommand[];

/** The commands whose former key the user still has. */
export function parseFormerKeys(stored: unknown): SiteCommand[] {
  const { commands } = Object(stored) as { commands?: unknown };
  return SITE_COMMANDS.filter((name) => Array.isArray(commands) && commands.includes(name));
}
