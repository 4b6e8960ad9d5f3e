import { createRandom } from '@tongues/core';
import { Heap, loadKernels } from '@tongues/kernels';
import { quickestOf } from '../measure/stopwatch.ts';

interface GramKernels {
  addRoundedPanel(starts: number, rows: number, tile: number, slots: number, ...gram: [number, number, number]): void;
}

// A full panel, as `ridge` cuts them from the training rows of a corpus of FCE's size.
const ROWS = 1088;
const SLOTS = 2048;
const ROW_ENTRIES = 192;
const TILE_ROWS = 64;

/** The multiply-adds a second of the kernel that builds a Gram matrix. */
export function measureGramKernel(): number {
  const random = createRandom(1);
  const heap = new Heap();
  heap.reset(ROWS * (ROWS + ROW_ENTRIES + 1) * 8 + SLOTS * TILE_ROWS * 2);
  const { addRoundedPanel } = loadKernels<GramKernels>('gram', heap);
  // An entry is a slot and a value of 16 bits each, in 8 bytes.
  const entries = heap.allocate(Uint16Array, ROWS * ROW_ENTRIES * 4);
  for (let entry = 0; entry < ROWS * ROW_ENTRIES; entry++) {
    entries.set([(((entry % ROW_ENTRIES) + random.next()) * SLOTS) / ROW_ENTRIES, 1], entry * 4);
  }
  const starts = heap.allocate(Uint32Array, ROWS + 1);
  for (let row = 0; row <= ROWS; row++) starts[row] = entries.byteOffset + row * ROW_ENTRIES * 8;
  const tile = heap.allocate(Int16Array, SLOTS * TILE_ROWS).byteOffset;
  const sums = heap.allocate(Float64Array, ROWS * ROWS).byteOffset;
  const scales = heap.allocate(Float32Array, ROWS).fill(1).byteOffset;

  const seconds = quickestOf(() => addRoundedPanel(starts.byteOffset, ROWS, tile, SLOTS, sums, ROWS * 8, scales));
  return (ROW_ENTRIES * ROWS * (ROWS + TILE_ROWS)) / 2 / seconds;
}
