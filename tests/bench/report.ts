export const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;
export const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The middle one of `count` runs, by `key` if they are objects. */
export async function median(count, run, key = (result) => result) {
  const results = [];
  while (results.length < count) results.push(await run());
  return results.sort((a, b) => key(a) - key(b))[Math.floor(count / 2)];
}
