import { type Matrix, Workspace } from '@tongues/core';
import { HEAP_LIMIT, Heap, loadKernels } from '@tongues/kernels';

interface RowKernels {
  dot(vectors: number, row: number, end: number, weights: number, sums: number): void;
  add(vectors: number, row: number, end: number, weights: number, steps: number): void;
  fetch(row: number, end: number, weights: number): number;
  pack(columns: number, values: number, count: number, stride: number, row: number): number;
}

/** The kernels take up to four vectors of four labels at a time. */
const BAND = 16;
const ENTRY_BYTES = 8;
const NOT_RESIDENT = 0;
/** Fewer weights than this are in the cache anyway. */
const WORTH_FETCHING = 2 ** 19;

const wholeVectors = (count: number): number => (count + 3) & ~3;

/**
 * A matrix's rows and one weight vector per label, in WebAssembly memory. A row is read at its first use, and again at
 * each visit if there was no room to keep it. Its memory is borrowed from the workspace, until the fit ends.
 */
export class RowStore {
  /** One value per label: `dot` writes it and `add` reads it. */
  readonly lanes: Float32Array;
  private readonly matrix: Matrix;
  private readonly labels: number;
  private readonly kernels: RowKernels;
  /** The lanes of each column. */
  private readonly stride: number;
  private readonly paddedWeights: Float32Array;
  /** The row being read. */
  private readonly columns: Int32Array;
  private readonly values: Float32Array;
  /** Each row's address, and its size in bytes. */
  private readonly addresses: Uint32Array;
  private readonly sizes: Uint32Array;
  private readonly squaredNorms: Float64Array;
  /** Where rows that are not resident are read to, and which one is there. */
  private scratch: number;
  private rowInScratch = -1;
  private readonly lastScratch: number;

  constructor(matrix: Matrix, labels: number, workspace: Workspace = new Workspace()) {
    const heap = workspace.borrow(Heap);
    const stride = wholeVectors(labels);
    const rowBytes = (matrix.longestRow + 4) * ENTRY_BYTES;
    const fixedBytes = (matrix.columns * stride + stride + BAND) * 4 + rowBytes;
    const room = Math.min(workspace.rowBytes, HEAP_LIMIT - fixedBytes - 2 ** 20, (matrix.rows + 1) * rowBytes);
    const capacity = Math.max(rowBytes, Math.floor(room));
    heap.reset(fixedBytes + capacity);

    this.matrix = matrix;
    this.labels = labels;
    this.kernels = loadKernels<RowKernels>('rows', heap);
    this.stride = stride;
    this.lanes = heap.allocate(Float32Array, Math.ceil(labels / BAND) * BAND).fill(0);
    // Rows go first: their place then stays the same from fit to fit, and fewer new pages are touched.
    this.scratch = heap.allocate(Uint8Array, capacity).byteOffset;
    this.paddedWeights = heap.allocate(Float32Array, matrix.columns * stride).fill(0);
    this.columns = heap.allocate(Int32Array, matrix.longestRow + 4);
    this.values = heap.allocate(Float32Array, matrix.longestRow + 4);
    this.addresses = new Uint32Array(matrix.rows);
    this.sizes = new Uint32Array(matrix.rows);
    this.squaredNorms = new Float64Array(matrix.rows).fill(Number.NaN);
    this.lastScratch = this.scratch + capacity - rowBytes;
  }

  squaredNorm(row: number): number {
    if (Number.isNaN(this.squaredNorms[row])) this.read(row);
    return this.squaredNorms[row];
  }

  /** lanes = row · weights */
  dot(row: number): void {
    // With fewer lanes, `dot` is short enough for its own cache misses to overlap.
    if (this.stride >= BAND && this.paddedWeights.length > WORTH_FETCHING) this.apply(this.fetch, row);
    this.apply(this.kernels.dot, row);
  }

  /** weights += row × lanes */
  add(row: number): void {
    this.apply(this.kernels.add, row);
  }

  /** A copy of some labels' weights, laid out as in `LinearModel`. */
  weights(first = 0, count = this.labels): Float32Array {
    const { stride, paddedWeights } = this;
    const copy = new Float32Array(this.matrix.columns * count);
    for (let from = first, to = 0; to < copy.length; from += stride, to += count) {
      for (let lane = 0; lane < count; lane++) copy[to + lane] = paddedWeights[from + lane];
    }
    return copy;
  }

  /** Sets the weights of the first `count` labels back to zero. */
  clear(count: number): void {
    const { stride, paddedWeights } = this;
    for (let at = 0; at < paddedWeights.length; at += stride) {
      for (let lane = 0; lane < count; lane++) paddedWeights[at + lane] = 0;
    }
  }

  private readonly fetch: RowKernels['dot'] = (_, start, end, weights) => this.kernels.fetch(start, end, weights);

  /** Returns the row's address. */
  private read(row: number): number {
    const { columns, values, stride, scratch } = this;
    if (row === this.rowInScratch) return scratch;
    const length = this.matrix.readRow(row, columns, values);
    this.squaredNorms[row] = this.kernels.pack(columns.byteOffset, values.byteOffset, length, stride * 4, scratch);
    this.sizes[row] = wholeVectors(length) * ENTRY_BYTES;
    const stays = scratch + this.sizes[row] <= this.lastScratch;
    this.rowInScratch = stays ? -1 : row;
    if (stays) {
      this.addresses[row] = scratch;
      this.scratch += this.sizes[row];
    }
    return scratch;
  }

  private apply(kernel: RowKernels['dot'], row: number): void {
    const { stride, paddedWeights, lanes } = this;
    const start = this.addresses[row] === NOT_RESIDENT ? this.read(row) : this.addresses[row];
    for (let first = 0; first < stride; first += BAND) {
      const weights = paddedWeights.byteOffset + first * 4;
      kernel((stride - first) / 4, start, start + this.sizes[row], weights, lanes.byteOffset + first * 4);
    }
  }
}
