import { Heap, loadKernels } from '@tongues/kernels';
import { quickestOf } from '../measure/stopwatch.ts';

interface Loops {
  multiplyAddFloats(start: number, rounds: number): void;
  multiplyAddIntegers(start: number, rounds: number): void;
  readInOrder(start: number, end: number): number;
}

/** What one core does in a second. */
export interface Limits {
  floatMultiplyAdds: number;
  integerMultiplyAdds: number;
  bytes: number;
}

const CHAINS = 12;
const ROUNDS = 2e7;
/** Far more than any cache holds. */
const STREAM_BYTES = 2 ** 29;

export function measureLimits(): Limits {
  const heap = new Heap();
  heap.reset(STREAM_BYTES);
  const loops = loadKernels<Loops>(new URL('../limits.wasm', import.meta.url), heap);
  const data = heap.allocate(Float32Array, STREAM_BYTES / 4).fill(0.5);
  const start = data.byteOffset;
  return {
    floatMultiplyAdds: (ROUNDS * CHAINS * 4) / quickestOf(() => loops.multiplyAddFloats(start, ROUNDS)),
    integerMultiplyAdds: (ROUNDS * CHAINS * 8) / quickestOf(() => loops.multiplyAddIntegers(start, ROUNDS)),
    bytes: STREAM_BYTES / quickestOf(() => loops.readInOrder(start, start + STREAM_BYTES)),
  };
}
