/** Starts a task once for each name. One that failed is tried again by the next call. */
export function once<Result>(task: (name: string) => Promise<Result>): (name: string) => Promise<Result> {
  const started = new Map<string, Promise<Result>>();
  return (name) => {
    let result = started.get(name);
    if (!result) {
      result = task(name);
      started.set(name, result);
      result.catch(() => started.delete(name));
    }
    return result;
  };
}
