import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Opens version 1 of a database on first use, and again after it has failed or been closed. */
export function lazyDatabase<Schema extends DBSchema>(
  name: string,
  create: (database: IDBPDatabase<Schema>) => void,
): () => Promise<IDBPDatabase<Schema>> {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  const forget = (): void => (opening = undefined);
  return () => {
    opening ??= openDB<Schema>(name, 1, {
      upgrade: create,
      blocking(_current, _blocked, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  };
}
