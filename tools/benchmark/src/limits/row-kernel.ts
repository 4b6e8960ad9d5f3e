import { type Matrix, sumOf } from '@tongues/core';
import { Heap, loadKernels } from '@tongues/kernels';
import { columnFrequencies } from '@tongues/sparse';
import { quickestOf } from '../measure/stopwatch.ts';

interface RowKernels {
  dot(vectors: number, row: number, end: number, weights: number, sums: number): void;
  fetch(row: number, end: number, weights: number): number;
  pack(columns: number, values: number, count: number, stride: number, row: number): number;
}

export interface RowPass {
  entries: number;
  lanes: number;
  weightBytes: number;
  /** To multiply every row by the weights. */
  seconds: number;
  /** To load one word of the same weights in the same order, and do nothing with it. */
  loadingSeconds: number;
}

export const ENTRY_BYTES = 8;
const MOST_LANES = 16;

/** One pass of the iterative solvers' kernel over a matrix, with a lane for each label. */
export function measureRowKernel(matrix: Matrix, labels: number): RowPass {
  const vectors = Math.ceil(Math.min(labels, MOST_LANES) / 4);
  const entries = sumOf(columnFrequencies(matrix));
  const room = entries + matrix.rows * 4;
  const heap = new Heap();
  heap.reset((room + matrix.longestRow) * ENTRY_BYTES + matrix.columns * vectors * 16);
  const { dot, fetch, pack } = loadKernels<RowKernels>('rows', heap);
  const weights = heap.allocate(Float32Array, matrix.columns * vectors * 4).fill(1);
  const sums = heap.allocate(Float32Array, MOST_LANES).byteOffset;
  const columns = heap.allocate(Int32Array, matrix.longestRow + 4);
  const values = heap.allocate(Float32Array, matrix.longestRow + 4);
  const starts = [heap.allocate(Float64Array, room).byteOffset];
  for (let row = 0; row < matrix.rows; row++) {
    const length = matrix.readRow(row, columns, values);
    pack(columns.byteOffset, values.byteOffset, length, vectors * 16, starts[row]);
    starts.push(starts[row] + Math.ceil(length / 4) * 4 * ENTRY_BYTES);
  }

  const timePass = (visit: (start: number, end: number) => void): number =>
    quickestOf(() => {
      for (let row = 0; row < matrix.rows; row++) visit(starts[row], starts[row + 1]);
    });
  return {
    entries,
    lanes: vectors * 4,
    weightBytes: weights.byteLength,
    seconds: timePass((start, end) => dot(vectors, start, end, weights.byteOffset, sums)),
    loadingSeconds: timePass((start, end) => fetch(start, end, weights.byteOffset)),
  };
}
