import type { Random } from '@tongues/core';
import { Heap, loadKernels } from '@tongues/kernels';
import { findUsefulColumns, transpose } from './columns.ts';
import type { Problem } from './problem.ts';

interface Kernels {
  setPenalty(l2: boolean): void;
  bindLanes(count: number, lanes: number, products: number, sums: number): void;
  bindRows(count: number, arrays: number): void;
  bindColumns(count: number, starts: number, ends: number, weights: number, records: number): void;
  setAside(columns: number, starts: number, ends: number, costs: number): void;
  addScores(columns: number, starts: number, weights: number, width: number, scores: number): void;
  focus(firstLane: number, lastLane: number): void;
  selectColumns(): number;
  descend(count: number, order: number, runLength: number): void;
  endDescent(count: number): void;
  tryStep(count: number): void;
  takeStep(count: number): void;
}

const MOST_LANES = 16;
const ROW_ARRAYS = 5;
/** Descent shuffles runs of neighbouring columns, not single ones, so that it mostly reads memory in order. */
const MOST_RUNS = 2048;

/** Whole vectors of four, for as few groups of labels as can be, and of about one size. */
const lanesFor = (labels: number): number => 4 * Math.ceil(labels / Math.ceil(labels / MOST_LANES) / 4);

/**
 * A problem in WebAssembly memory, column by column, and the passes that a Newton step makes over it. They work on a
 * group of labels, and take and return a number for each. Its memory is borrowed from the workspace.
 */
export class NewtonPasses {
  /** The most labels in a group. */
  readonly width: number;
  /** The matrix's columns that can get a weight. */
  readonly columns: Int32Array;
  /** `width` lanes for each of `columns`. */
  readonly weights: Float32Array;
  private readonly problem: Problem;
  private readonly kernels: Kernels;
  private readonly rowArrays: Float32Array;
  private readonly starts: Uint32Array;
  private readonly ends: Uint32Array;
  private readonly order: Int32Array;
  private readonly lanes: Float32Array;
  private readonly sums: Float64Array;
  private random!: Random;
  private heldOut: Int32Array = new Int32Array();
  private selected = 0;

  constructor(problem: Problem) {
    const { matrix, penalty, sizes, workspace } = problem;
    const width = lanesFor(sizes.length);
    const useful = findUsefulColumns(problem);
    const count = useful.columns.length;
    const recordBytes = 16 + 3 * width * 4;
    workspace.requireRows(useful.offsets[count] * 8);
    const heap = workspace.borrow(Heap);
    const columnBytes = useful.offsets[count] * 8 + count * (recordBytes + width * 4 + 8);
    heap.reset(columnBytes + matrix.rows * width * 4 * ROW_ARRAYS + MOST_RUNS * 4);
    const kernels = loadKernels<Kernels>('logistic', heap);

    this.problem = problem;
    this.kernels = kernels;
    this.width = width;
    this.columns = useful.columns;
    this.lanes = heap.allocate(Float32Array, width);
    this.sums = heap.allocate(Float64Array, width);
    this.rowArrays = heap.allocate(Float32Array, matrix.rows * width * ROW_ARRAYS);
    this.order = heap.allocate(Int32Array, MOST_RUNS);
    const products = heap.allocate(Float32Array, width + MOST_LANES);
    const starts = heap.allocate(Uint32Array, count + 1);
    this.starts = starts;
    this.ends = heap.allocate(Uint32Array, count);
    const entries = heap.allocate(Int32Array, useful.offsets[count] * 2);
    this.weights = heap.allocate(Float32Array, count * width);
    const records = heap.allocate(Uint8Array, count * recordBytes);
    for (let column = 0; column <= count; column++) starts[column] = entries.byteOffset + useful.offsets[column] * 8;
    this.ends.set(starts.subarray(1));
    transpose(matrix, useful, entries, width * 4);
    kernels.setPenalty(penalty === 'l2');
    kernels.bindLanes(width, this.lanes.byteOffset, products.byteOffset, this.sums.byteOffset);
    kernels.bindRows(matrix.rows, this.rowArrays.byteOffset);
    kernels.bindColumns(count, starts.byteOffset, this.ends.byteOffset, this.weights.byteOffset, records.byteOffset);
  }

  /** From now the passes leave out these rows, and no others. */
  holdOut(rows: Int32Array): void {
    const { rowArrays, width } = this;
    this.heldOut = rows;
    rowArrays.fill(1);
    for (const row of rows) rowArrays[row * width] = 0;
    this.kernels.setAside(this.columns.length, this.starts.byteOffset, this.ends.byteOffset, rowArrays.byteOffset);
  }

  /** w·x, in `width` lanes for each row. It ends the work on a group. */
  scoreRows(): Float32Array {
    const { columns, starts, weights, width } = this;
    const scores = this.rowArrays.fill(0);
    this.kernels.addScores(columns.length, starts.byteOffset, weights.byteOffset, width * 4, scores.byteOffset);
    return scores;
  }

  /** Starts on these labels from zero weights, and returns the objectives. */
  start(group: readonly number[]): Float64Array {
    const { width, rowArrays } = this;
    const { labels, cost } = this.problem;
    this.weights.fill(0);
    rowArrays.fill(0);
    this.selected = 0;
    this.random = this.problem.newRandom();
    for (let row = 0; row < labels.length; row++) {
      for (let lane = 0; lane < group.length; lane++) {
        rowArrays[row * width + lane] = labels[row] === group[lane] ? cost : -cost;
      }
    }
    for (const row of this.heldOut) rowArrays.fill(0, row * width, (row + 1) * width);
    this.kernels.focus(0, group.length - 1);
    return this.tryStep([]);
  }

  /** Finds the columns that may move in a live lane. Returns the subgradients' 1-norms. */
  selectColumns(live: readonly boolean[]): Float64Array {
    this.focusOn(live);
    this.prepare(live);
    this.selected = this.kernels.selectColumns();
    return this.sums.slice();
  }

  /**
   * One pass of coordinate descent, in random order. Returns the 1-norms of the subgradients that it met.
   * Besides the `wanted` lanes it serves those that cost nothing more: the live ones in the same vectors, or between them.
   */
  descend(live: readonly boolean[], wanted: readonly boolean[]): Float64Array {
    this.focusOn(wanted);
    this.prepare(live);
    const runLength = Math.ceil(this.selected / MOST_RUNS) || 1;
    const order = this.order.subarray(0, Math.ceil(this.selected / runLength));
    for (let run = 0; run < order.length; run++) order[run] = run * runLength;
    this.kernels.descend(this.selected, this.random.shuffle(order).byteOffset, runLength);
    return this.sums.slice();
  }

  /** Returns the changes in the objectives that a full step promises. */
  endDescent(live: readonly boolean[]): Float64Array {
    this.focusOn(live);
    this.prepare([]);
    this.kernels.endDescent(this.selected);
    return this.sums.slice();
  }

  /** Returns the objectives after steps of these sizes. */
  tryStep(sizes: readonly number[]): Float64Array {
    this.prepare(sizes);
    this.kernels.tryStep(this.selected);
    return this.sums.slice();
  }

  /** Takes the step that was tried last. */
  takeStep(): void {
    this.kernels.takeStep(this.selected);
  }

  private focusOn(lanes: readonly boolean[]): void {
    this.kernels.focus(lanes.indexOf(true), lanes.lastIndexOf(true));
  }

  private prepare(lanes: readonly (number | boolean)[]): void {
    for (let lane = 0; lane < this.width; lane++) this.lanes[lane] = Number(lanes[lane] ?? 0);
    this.sums.fill(0);
  }
}
