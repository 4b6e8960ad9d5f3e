import { sumOf } from '@tongues/core';
import type { CountTable } from '@tongues/sparse';
import type { Design } from './design/design.ts';

/** One feature's value for each author who has it, in the order of the authors. */
export interface Column {
  authors: Int32Array;
  values: Float32Array;
}

/** Columns are built a batch at a time: at most this many batches, so that time stays linear and memory small. */
const BATCHES = 8;
const SMALLEST_BATCH = 2 ** 22;

/** For each node of the vocabulary, how many authors have it. */
export function countAuthors({ vocabulary, shards, shardOf, starts, ends }: CountTable, design: Design): Int32Array {
  const counts = new Int32Array(vocabulary.parents.length);
  const latest = new Int32Array(counts.length).fill(-1);
  design.authors.forEach(({ texts }, author) => {
    for (const { row } of texts) {
      const { nodes } = shards[shardOf[row]];
      const end = ends[row];
      // A text lists each feature once.
      if (texts.length === 1) for (let entry = starts[row]; entry < end; entry++) counts[nodes[entry]]++;
      else {
        for (let entry = starts[row]; entry < end; entry++) {
          if (latest[nodes[entry]] !== author) counts[nodes[entry]]++;
          latest[nodes[entry]] = author;
        }
      }
    }
  });
  return counts;
}

/** Lists the entries whose nodes have a cursor. With no branch on that, the cache misses overlap. */
function listWanted(nodes: Int32Array, start: number, end: number, cursors: Int32Array, into: Int32Array): number {
  let count = 0;
  for (let entry = start; entry < end; entry++) {
    into[count] = entry;
    count += (0 - cursors[nodes[entry]]) >>> 31;
  }
  return count;
}

/** Writes each wanted node's entries from its cursor on, and leaves the cursor at their end. */
function fill(table: CountTable, design: Design, cursors: Int32Array, { authors, values }: Column): void {
  const wanted = new Int32Array(cursors.length + 1);
  design.authors.forEach(({ texts }, author) => {
    for (const { row } of texts) {
      const { nodes, values: counts } = table.shards[table.shardOf[row]];
      const isFirst = row === texts[0].row;
      const count = listWanted(nodes, table.starts[row], table.ends[row], cursors, wanted);
      for (let index = 0; index < count; index++) {
        const entry = wanted[index];
        const at = cursors[nodes[entry]];
        if (!isFirst && authors[at - 1] === author) values[at - 1] += counts[entry];
        else {
          authors[at] = author;
          values[at] = counts[entry];
          cursors[nodes[entry]] = at + 1;
        }
      }
    }
  });
}

/** Turns rows of texts into columns of authors. No node may have more authors than `roomFor` it. */
export function forEachColumn(
  table: CountTable,
  design: Design,
  nodes: readonly number[],
  roomFor: (node: number) => number,
  visit: (node: number, column: Column) => void,
): void {
  const budget = Math.max(SMALLEST_BATCH, sumOf(nodes, (node) => roomFor(node) + 1) / BATCHES);
  for (let first = 0, next = 0; first < nodes.length; first = next) {
    const cursors = new Int32Array(table.vocabulary.parents.length);
    const starts: number[] = [];
    let length = 0;
    for (; next < nodes.length && length < budget; next++) {
      // An empty place before each column keeps it apart from the last, and keeps a cursor from being 0.
      cursors[nodes[next]] = length + 1;
      starts.push(length + 1);
      length += roomFor(nodes[next]) + 1;
    }
    const batch = { authors: new Int32Array(length), values: new Float32Array(length) };
    for (const start of starts) batch.authors[start - 1] = -1;
    fill(table, design, cursors, batch);
    starts.forEach((start, at) => {
      const end = cursors[nodes[first + at]];
      visit(nodes[first + at], {
        authors: batch.authors.subarray(start, end),
        values: batch.values.subarray(start, end),
      });
    });
  }
}

/** A measure's mean over each author's texts, for every author. */
export function asMeans({ authors, values }: Column, design: Design): Column {
  const means = new Float32Array(design.authors.length);
  for (const [at, author] of authors.entries()) means[author] = values[at] / design.authors[author].texts.length;
  return { authors: Int32Array.from(means.keys()), values: means };
}
