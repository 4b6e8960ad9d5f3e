/** The wall time of some work in this process, and its result. */
export async function stopwatch<Result>(work: () => Result): Promise<{ seconds: number; result: Awaited<Result> }> {
  const start = performance.now();
  const result = await work();
  return { seconds: (performance.now() - start) / 1000, result };
}

export function medianRun<Run extends { seconds: number }>(runs: readonly Run[]): Run {
  return runs.toSorted((one, other) => one.seconds - other.seconds)[runs.length >> 1];
}

/** The seconds that a short loop takes at best. Its first runs are slower, until it is compiled. */
export function quickestOf(loop: () => void, runs = 15): number {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    loop();
    return (performance.now() - start) / 1000;
  });
  return Math.min(...times);
}
