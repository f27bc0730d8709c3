// Async iterators without generators, which make several promises for each value and keep the last one alive.

/**
 * Iterates over what `wait` gives, until that is nothing. A failure, such as a timeout, does not end the iteration.
 *
 * Once `wait` has succeeded, and so has accepted its arguments, `takeReady` is tried before it.
 */
export function iterate<T extends object>(
  wait: () => Promise<T | undefined>,
  takeReady?: () => T | undefined,
): AsyncIterableIterator<T> {
  let hasWaited = false;
  const iterator: AsyncIterableIterator<T> = {
    [Symbol.asyncIterator]: () => iterator,
    next() {
      const value = hasWaited ? takeReady?.() : undefined;
      return value ? Promise.resolve({ done: false, value }) : waitForNext();
    },
  };
  async function waitForNext(): Promise<IteratorResult<T, undefined>> {
    const value = await wait();
    hasWaited = true;
    return value ? { done: false, value } : { done: true, value };
  }
  return iterator;
}
