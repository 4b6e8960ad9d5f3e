import { expect, onTestFinished, test } from 'vitest';
import { MemoryBudget } from '../memory/budget.ts';
import { ThreadRunner } from './thread-runner.ts';

function runnerOn(source, memory) {
  const registryModule = { url: `data:text/javascript,${encodeURIComponent(source)}` };
  const runner = new ThreadRunner(2, { registryModule }, new MemoryBudget(memory));
  onTestFinished(() => runner.close());
  return runner;
}

const nothing = { documents: [], sources: [], language: 'en' };

test('workers that cannot start fail the job instead of hanging', async () => {
  await expect(runnerOn('throw new Error("no registry")').run('count', nothing)).rejects.toThrow('no registry');
});

test('a worker that exits fails the job', async () => {
  const runner = runnerOn('export const openRegistry = () => process.exit(7)');
  await expect(runner.run('count', nothing)).rejects.toThrow('exit code 7');
});

test.each([110e6, 120e6, 130e6, 140e6])('a worker that fills a heap of %d bytes says what to change', async (bytes) => {
  const hoard = 'export function openRegistry() { for (let all; ; ) all = [all, new Array(1000).fill(0.5)]; }';
  await expect(runnerOn(hoard, bytes).run('count', nothing)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(/ran out of memory.*`memory`/),
  });
});

/** Each job counts itself in, waits until a second has come or a while has passed, and notes the most it saw. */
test.each([
  [1e9, 0, 2],
  [1e9, 850e6, 1],
])('with %d bytes, of which %d are held, %d jobs run at once', async (allowed, held, expected) => {
  const state = new Int32Array(new SharedArrayBuffer(8));
  const source = `export const openRegistry = (state) => ({ async get() {
    if (Atomics.add(state, 0, 1) === 1) { Atomics.store(state, 1, 1); Atomics.notify(state, 1); }
    Atomics.wait(state, 1, 0, ${expected === 1 ? 500 : 60_000});
    Atomics.sub(state, 0, 1);
    return {};
  } })`;
  const memory = new MemoryBudget(allowed);
  memory.hold('rows', held);
  const registryModule = { url: `data:text/javascript,${encodeURIComponent(source)}`, argument: state };
  const runner = new ThreadRunner(2, { registryModule }, memory);
  onTestFinished(() => runner.close());
  const input = { ...nothing, sources: [{ provisions: [], layers: [], filters: [], family: { name: 'any' } }] };
  await Promise.all([runner.run('count', input), runner.run('count', input)]);
  expect(state[1] + 1).toBe(expected);
});

test.each([
  [10, 1],
  [50e6, 2],
])('after it counts %d characters, the next job runs in thread number %d', async (characters, expected) => {
  const used = new Int32Array(new SharedArrayBuffer(4));
  const source = `export function openRegistry(used) {
    let isUsed = false;
    return { async get() {
      if (!isUsed) Atomics.add(used, 0, 1);
      isUsed = true;
      throw new Error('noted');
    } };
  }`;
  const registryModule = { url: `data:text/javascript,${encodeURIComponent(source)}`, argument: used };
  const runner = new ThreadRunner(1, { registryModule }, new MemoryBudget(100e9));
  onTestFinished(() => runner.close());
  const sources = [{ provisions: [], layers: [], filters: [], family: { name: 'any' } }];
  for (const documents of [[{ text: 'a'.repeat(characters) }], []]) {
    await expect(runner.run('count', { ...nothing, documents, sources })).rejects.toThrow('noted');
  }
  expect(used[0]).toBe(expected);
});
