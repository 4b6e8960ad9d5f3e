import { sumOf } from '@tongues/core';
import type { CacheSettings } from '../cache/disk-cache.ts';
import type { JobContext, JobInput, JobKind, JobResult } from '../jobs.ts';
import type { Grant, MemoryBudget, Need } from '../memory/budget.ts';
import { needOf, THREAD_BYTES } from '../memory/needs.ts';
import { type Attempt, untilGranted } from '../memory/shortfall.ts';
import type { Runner } from '../runner.ts';
import type { RegistryModule } from './inside-thread.ts';
import { ThreadPool } from './pool.ts';

export interface WorkerSettings {
  registryModule: RegistryModule;
  cache?: CacheSettings;
}

export interface JobRequest extends Pick<Grant, 'rowBudget' | 'mostRows'> {
  kind: JobKind;
  input: unknown;
}

interface Waiting {
  need: Need;
  admit(grant: Grant): void;
  refuse(error: unknown): void;
}

/** Shares such as thirds add up to a hair over 1. */
const WHOLE = 1.001;

/** After this much reading, the annotators' tables would slow each garbage collection by more than a new thread costs. */
const MUCH_READING = THREAD_BYTES + 50e6;

/** As for two folds of one system. */
const alike = (one: Need | undefined, other: Need): boolean =>
  one?.rows === other.rows && Math.abs(one.working / other.working - 1) < 0.05;

/** Runs jobs on worker threads, as many at once as the memory allows. */
export class ThreadRunner implements Runner {
  readonly workers: number;
  private readonly pool: ThreadPool<JobRequest, Attempt<unknown>>;
  private readonly memory: MemoryBudget;
  private readonly waiting: Waiting[] = [];
  private readonly granted = new Set<Grant>();
  private readonly lastNeeds = new WeakMap<object, Need>();

  constructor(workers: number, settings: WorkerSettings, memory: MemoryBudget, onNote?: JobContext['onNote']) {
    this.workers = Math.max(1, Math.min(workers, Math.floor(memory.target / THREAD_BYTES / 2)));
    this.memory = memory;
    // The path leads to dist/ from the sources and from the build alike.
    const script = new URL('../../dist/threads-worker.js', import.meta.url);
    this.pool = new ThreadPool({ script, data: settings, heapBytes: memory.limit, onNote }, this.workers);
  }

  async run<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    onRead?: JobContext['onRead'],
  ): Promise<JobResult<Kind>> {
    return untilGranted(needOf(kind, input), (need) => this.runInTurn(kind, input, need, onRead)) as Promise<
      JobResult<Kind>
    >;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async runInTurn(
    kind: JobKind,
    input: unknown,
    need: Need,
    onRead: JobContext['onRead'],
  ): Promise<Attempt<unknown>> {
    // Now, and not when its turn comes.
    this.memory.require(need.working + (need.leastRows ?? 0));
    const grant = await new Promise<Grant>((admit, refuse) => {
      // Combining goes first, since it lets go of its members' scores.
      this.waiting[kind === 'combine' ? 'unshift' : 'push']({ need, admit, refuse });
      this.admit();
    });
    try {
      const { rowBudget, mostRows } = grant;
      return await this.runGranted({ kind, input, rowBudget, mostRows }, need, grant, onRead);
    } finally {
      this.granted.delete(grant);
      this.admit();
    }
  }

  private async runGranted(
    request: JobRequest,
    need: Need,
    grant: Grant,
    onRead: JobContext['onRead'],
  ): Promise<Attempt<unknown>> {
    if (grant.isLarge) await this.pool.endIdle((each) => each.isUsed && !alike(this.lastNeeds.get(each), need));
    const thread = await this.pool.take();
    this.lastNeeds.set(thread, need);
    try {
      return await thread.run(request, onRead);
    } finally {
      // Fresh pages are slow to get, so a large job leaves its memory to the next one if that needs as much.
      if (alike(this.waiting[0]?.need, need)) await this.pool.giveBack(thread);
      else if (request.kind === 'count' && need.working > MUCH_READING) await this.pool.replace(thread);
      else await this.pool.giveBack(thread, !grant.isLarge);
    }
  }

  /** In order, so that small jobs cannot keep a large one waiting. */
  private admit(): void {
    for (; this.waiting.length > 0; this.waiting.shift()) {
      const [{ need, admit, refuse }] = this.waiting;
      try {
        const grant = this.memory.grant(need, this.workers);
        if (sumOf([...this.granted, grant], ({ share }) => share) > WHOLE) return;
        this.granted.add(grant);
        admit(grant);
      } catch (error) {
        refuse(error);
      }
    }
  }
}
