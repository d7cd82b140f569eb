/** For a control that makes a request: a second press while the first is under way does nothing, and gives undefined. */
export function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T | undefined> {
  let isBusy = false;
  return async (work) => {
    if (isBusy) return undefined;
    isBusy = true;
    return work().finally(() => (isBusy = false));
  };
}
