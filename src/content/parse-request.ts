import type { TabRequest } from '../platform/messages';

/** By hand, to keep a schema library out of the script that runs on every page. */
export function parseTabRequest(message: unknown): TabRequest {
  const { type, original, id, restored } = Object(message) as Record<string, unknown>;
  if (type === 'report' || type === 'refresh' || type === 'compare') return { type };
  if (type === 'show-original' && typeof original === 'boolean') return { type, original };
  if (type === 'set-restored' && typeof id === 'number' && typeof restored === 'boolean')
    return { type, id, restored };
  throw new Error('The message is not a request that a tab understands.');
}
