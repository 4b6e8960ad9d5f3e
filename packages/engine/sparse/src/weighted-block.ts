import type { Workspace } from '@tongues/core';
import { ColumnHeap, type ColumnKernels } from './column-kernels.ts';
import type { CountTable } from './table.ts';
import { type BlockOptions, type BlockWeights, SCHEMES } from './weighting.ts';

const PRUNED = -1;
const BYTE_VALUES = 256;
const WORD_BYTES = 8;

/** V8 copies shared memory byte by byte unless both ends lie alike within a word. `into` starts on one, and has one spare. */
function copyInStep<View extends Int32Array | Uint8Array>(from: View, into: View): View {
  const start = (from.byteOffset % WORD_BYTES) / from.BYTES_PER_ELEMENT;
  into.set(from, start);
  return into.subarray(start, start + from.length) as View;
}

/** A block's weights, ready to turn rows of counts into rows of a matrix. */
export class WeightedBlock {
  readonly weights: BlockWeights;
  private readonly options: BlockOptions;
  private readonly kernels: ColumnKernels;
  private readonly localWeights: Float32Array;
  /** Each node's column and scale, side by side so that they share a cache line. */
  private readonly columnOf: Int32Array;
  // The row being read.
  private readonly columns: Int32Array;
  private readonly values: Float32Array;
  private readonly bytes: Uint8Array;

  /** Given a workspace, it borrows its memory, and may be used only until the fit ends. */
  constructor(weights: BlockWeights, options: BlockOptions, vocabularySize: number, workspace?: Workspace) {
    const { heap, kernels } = workspace?.borrow(ColumnHeap) ?? new ColumnHeap();
    // No row is longer than the vocabulary, and pages that are never touched cost nothing.
    heap.reset(vocabularySize * 17);
    this.weights = weights;
    this.options = options;
    this.kernels = kernels;
    this.localWeights = heap.allocate(Float32Array, BYTE_VALUES);
    this.columnOf = heap.allocate(Int32Array, vocabularySize * 2).fill(PRUNED);
    this.columns = heap.allocate(Int32Array, vocabularySize + 6);
    this.values = heap.allocate(Float32Array, vocabularySize + 4);
    this.bytes = heap.allocate(Uint8Array, vocabularySize + WORD_BYTES);

    for (let count = 0; count < BYTE_VALUES; count++)
      this.localWeights[count] = SCHEMES[options.weighting].local(count);
    const { columnOf } = this;
    const scaleOf = new Float32Array(columnOf.buffer, columnOf.byteOffset, columnOf.length);
    const { nodes, scales } = weights;
    for (let column = 0; column < nodes.length; column++) {
      columnOf[nodes[column] * 2] = column;
      scaleOf[nodes[column] * 2 + 1] = scales[column];
    }
  }

  /** Appends a row's entries at `start`, with columns counted from `firstColumn`, and returns where they end. */
  read(
    table: CountTable,
    row: number,
    firstColumn: number,
    intoColumns: Int32Array,
    intoValues: Float32Array,
    start: number,
  ): number {
    const { kernels, values } = this;
    const columns = this.load(table, row);
    const length = kernels.weigh(
      columns.byteOffset,
      values.byteOffset,
      columns.length,
      this.columnOf.byteOffset,
      firstColumn,
    );
    const { means, scales } = this.weights;
    for (let entry = 0; means && entry < length; entry++) {
      values[entry] -= Math.fround(means[columns[entry] - firstColumn] * scales[columns[entry] - firstColumn]);
    }
    const divisor = this.divisor(length, table.totals[row]);
    kernels.scale(values.byteOffset, length, divisor === 0 ? 0 : this.options.weight / divisor);
    intoColumns.set(columns.subarray(0, length), start);
    intoValues.set(values.subarray(0, length), start);
    return start + length;
  }

  /** Brings a row's nodes and local weights to the kernels, and returns the nodes. */
  private load(table: CountTable, row: number): Int32Array {
    const shard = table.shards[table.shardOf[row]];
    const counts = shard.values.subarray(table.starts[row], table.ends[row]);
    if (counts instanceof Uint8Array) {
      const bytes = copyInStep(counts, this.bytes);
      this.kernels.lookUp(bytes.byteOffset, counts.length, this.localWeights.byteOffset, this.values.byteOffset);
    } else {
      const { local } = SCHEMES[this.options.weighting];
      const { values, localWeights } = this;
      for (let entry = 0; entry < counts.length; entry++) {
        const count = counts[entry];
        // One large count makes a whole row wide, and a logarithm is slow.
        values[entry] = count > 0 && (count & 0xff) === count ? localWeights[count & 0xff] : local(count);
      }
    }
    return copyInStep(shard.nodes.subarray(table.starts[row], table.ends[row]), this.columns);
  }

  private divisor(length: number, total: number): number {
    const { norm, weighting } = this.options;
    if (norm === 'none') return weighting === 'frequency' ? total : 1;
    const sum = this.kernels.sumOf(this.values.byteOffset, length, norm === 'l2');
    return norm === 'l2' ? Math.sqrt(sum) : sum;
  }
}
