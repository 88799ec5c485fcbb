/** IndexedDB as promises. Each database has one store. */

/** @typedef {{database: string, store: string, keyPath: string}} Store */

/**
 * @template Result
 * @param {Store} where
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Result} work
 * @returns {Promise<Result>} once its transaction has committed
 */
export async function inStore(where, mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(where.database);
    opening.onupgradeneeded = () => opening.result.createObjectStore(where.store, { keyPath: where.keyPath });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(where.store, mode);
    const result = work(transaction.objectStore(where.store));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
