import type { TabRequest } from '../protocol/messages';

/** By hand, to keep a schema library out of the script that runs on every page. */
export function parseTabRequest(message: unknown): TabRequest {
  const { type, original, id, restored, on, fromMenu, inPage } = Object(message) as Record<
    string,
    unknown
  >;
  if (type === 'report' || type === 'refresh' || type === 'compare' || type === 'extract')
    return { type };
  if (type === 'show-original' && typeof original === 'boolean') return { type, original };
  if (type === 'xray' && typeof on === 'boolean') return { type, on };
  if (type === 'pick' && typeof fromMenu === 'boolean') return { type, fromMenu };
  if (type === 'hide-alike' && typeof inPage === 'boolean') return { type, inPage };
  if ((type === 'reveal' || type === 'keep') && typeof id === 'number') return { type, id };
  if (type === 'set-restored' && typeof id === 'number' && typeof restored === 'boolean')
    return { type, id, restored };
  throw new Error('The message is not a request that a tab understands.');
}
