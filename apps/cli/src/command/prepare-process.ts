// What a command sets up in its own process before its action runs. The library leaves its caller's process alone.
import { setFlagsFromString } from 'node:v8';
import { onFullCache } from '@tongues/core/files';
import { MISTAKE } from './terminal/exit-code.ts';
import { clearProgress } from './terminal/progress.ts';

/** Each thread compiles the same code again, while the workers want every core. Less inlining makes that cheaper. */
const QUICKER_COMPILING = '--max-inlined-bytecode-size=120 --no-turbo-loop-peeling';

export function prepareProcess(): void {
  setFlagsFromString(QUICKER_COMPILING);
  onFullCache((folder) => {
    clearProgress();
    console.error(
      `error: The cache in ${folder} cannot be written: the disk is full. No result depends on it. Free some space, as "tongues cache clear" does, or give --no-cache.`,
    );
    process.exitCode = MISTAKE;
  });
}
