export type Queue = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs jobs one after another, whether they succeed or fail. */
export function serialQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
