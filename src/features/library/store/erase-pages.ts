import { deletePages } from './database';
import { clearIndex, withIndexLock } from './index-database';

/**
 * Deletes pages, or all of them given `null`, and their words. The stored index goes first, since no
 * tab may be left to take the words out of it. One that is open stores its own copy again.
 */
export function erasePages(ids: string[] | null): Promise<void> {
  return withIndexLock(() => clearIndex().finally(() => deletePages(ids)));
}
