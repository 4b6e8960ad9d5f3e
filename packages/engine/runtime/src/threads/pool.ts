import { type OnProgress, Thread, type ThreadSettings } from './thread.ts';

/** A number of worker threads, lent in order of asking. One that fails or is ended is replaced when it is needed. */
export class ThreadPool<Request, Result> {
  private readonly settings: ThreadSettings;
  private readonly size: number;
  private readonly threads = new Set<Thread<Request, Result>>();
  private readonly waiting: (() => void)[] = [];
  private idle: Thread<Request, Result>[];
  private lent = 0;
  private closed = false;

  /** The threads start at once, and load their code while the caller does other work. */
  constructor(settings: ThreadSettings, size: number) {
    this.settings = settings;
    this.size = size;
    this.idle = Array.from({ length: size }, () => this.start());
  }

  /** Runs one request on the next free thread. */
  async run(request: Request, onProgress?: OnProgress): Promise<Result> {
    const thread = await this.take();
    try {
      return await thread.run(request, onProgress);
    } finally {
      await this.giveBack(thread);
    }
  }

  async take(): Promise<Thread<Request, Result>> {
    if (this.lent < this.size) this.lent++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    if (this.closed) throw new Error('The threads are closed.');
    return this.idle.pop() ?? this.start();
  }

  /** A thread that is not kept gives its memory back to the machine. */
  async giveBack(thread: Thread<Request, Result>, keep = true): Promise<void> {
    if (keep && !thread.failure) this.idle.push(thread);
    else await this.end([thread]);
    const next = this.waiting.shift();
    if (next) next();
    else this.lent--;
  }

  /** Takes back a thread, and starts a new one in its place at once. */
  replace(thread: Thread<Request, Result>): Promise<void> {
    if (!this.closed) this.idle.push(this.start());
    return this.giveBack(thread, false);
  }

  endIdle(isWasted: (thread: Thread<Request, Result>) => boolean): Promise<void> {
    return this.end(this.idle.filter(isWasted));
  }

  /** Fails the requests that have not finished. */
  async close(): Promise<void> {
    this.closed = true;
    for (const wake of this.waiting.splice(0)) wake();
    await this.end([...this.threads]);
  }

  private start(): Thread<Request, Result> {
    const thread = new Thread<Request, Result>(this.settings);
    this.threads.add(thread);
    return thread;
  }

  private async end(threads: readonly Thread<Request, Result>[]): Promise<void> {
    this.idle = this.idle.filter((thread) => !threads.includes(thread));
    for (const thread of threads) this.threads.delete(thread);
    await Promise.all(threads.map((thread) => thread.end()));
  }
}
