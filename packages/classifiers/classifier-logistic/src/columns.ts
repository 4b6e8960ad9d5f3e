import type { Matrix } from '@tongues/core';
import { forEachRow } from '@tongues/sparse';
import type { Problem } from './problem.ts';

/**
 * The columns that can get a weight, and how many entries come before each. They are in order of length, so that the
 * processor can predict where each loop over a column ends.
 */
export interface UsefulColumns {
  columns: Int32Array;
  /** One longer than `columns`. Each column is padded to an even length. */
  offsets: Float64Array;
}

/**
 * The loss's gradient along a column never exceeds Σ cost × |value|. Where that is at most 1, the L1 penalty holds
 * the weight at zero for every label. At C = 1 this drops every binary feature of a single text: most of them.
 */
export function findUsefulColumns({ matrix, cost, penalty }: Problem): UsefulColumns {
  // A column's length and bound lie side by side, to share a cache line.
  const lengths = new Int32Array(matrix.columns * 2);
  const bounds = new Float32Array(lengths.buffer);
  forEachRow(matrix, (_row, columns, values, length) => {
    for (let entry = 0; entry < length; entry++) {
      const at = columns[entry] << 1;
      lengths[at]++;
      bounds[at + 1] += cost * Math.abs(values[entry]);
    }
  });
  const least = penalty === 'l1' ? 1 : 0;
  const byLength: number[][] = Array.from({ length: matrix.rows + 1 }, () => []);
  for (let column = 0; column < matrix.columns; column++) {
    if (bounds[column * 2 + 1] > least) byLength[lengths[column * 2]].push(column);
  }
  const columns = new Int32Array(byLength.reduce((count, equals) => count + equals.length, 0));
  const offsets = new Float64Array(columns.length + 1);
  let index = 0;
  byLength.forEach((equals, length) => {
    for (const column of equals) {
      columns[index++] = column;
      offsets[index] = offsets[index - 1] + length + (length & 1);
    }
  });
  return { columns, offsets };
}

/** Writes the useful columns one after another, as pairs of a row's offset and a value. */
export function transpose(
  matrix: Matrix,
  { columns: useful, offsets }: UsefulColumns,
  entries: Int32Array,
  rowBytes: number,
): void {
  if (useful.length === 0) return;
  const entryValues = new Float32Array(entries.buffer, entries.byteOffset, entries.length);
  // Where each column's next value goes. That place is odd, so 0 can mark a dropped column.
  const next = new Int32Array(matrix.columns);
  for (let index = 0; index < useful.length; index++) {
    next[useful[index]] = offsets[index] * 2 + 1;
    // The last entry may be padding.
    entries[offsets[index + 1] * 2 - 2] = entries[offsets[index + 1] * 2 - 1] = 0;
  }
  forEachRow(matrix, (row, columns, values, length) => {
    for (let entry = 0; entry < length; entry++) {
      const at = next[columns[entry]];
      if (at === 0) continue;
      next[columns[entry]] = at + 2;
      entries[at - 1] = row * rowBytes;
      entryValues[at] = values[entry];
    }
  });
}
