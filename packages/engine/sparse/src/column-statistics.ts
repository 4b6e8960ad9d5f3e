import { ColumnHeap } from './column-kernels.ts';
import type { CountTable } from './table.ts';

let workspace: ColumnHeap | undefined;

/** Room for two numbers per node, zeroed, and a way to bring each row's nodes to the kernels. */
function prepare(table: CountTable): ColumnHeap & { tallies: Int32Array; load(row: number): [number, number] } {
  workspace ??= new ColumnHeap();
  const { heap } = workspace;
  const size = table.vocabulary.parents.length;
  heap.reset(size * 12);
  const tallies = heap.allocate(Int32Array, size * 2).fill(0);
  const nodes = heap.allocate(Int32Array, size);
  const load = (row: number): [number, number] => {
    const own = table.shards[table.shardOf[row]].nodes.subarray(table.starts[row], table.ends[row]);
    nodes.set(own);
    return [nodes.byteOffset, own.length];
  };
  return { ...workspace, tallies, load };
}

/** How many of the rows hold each node, and the nodes in the order that those rows first show them. */
export function countRows(table: CountTable, rows: Int32Array): { seen: Int32Array; frequencies: Int32Array } {
  const { kernels, tallies, load } = prepare(table);
  const frequencies = tallies.subarray(0, tallies.length / 2);
  const seen = tallies.subarray(frequencies.length);
  let count = 0;
  for (const row of rows) count = kernels.countNodes(...load(row), frequencies.byteOffset, seen.byteOffset, count);
  return { seen: seen.slice(0, count), frequencies: frequencies.slice() };
}

/** How many distinct groups hold each node. */
export function countGroups(table: CountTable, rows: Int32Array, groups: Int32Array): Int32Array {
  const { kernels, tallies, load } = prepare(table);
  for (const index of Int32Array.from(rows.keys()).sort((a, b) => groups[a] - groups[b])) {
    kernels.countGroup(...load(rows[index]), tallies.byteOffset, groups[index] + 1);
  }
  const counts = new Int32Array(tallies.length / 2);
  for (let node = 0; node < counts.length; node++) counts[node] = tallies[node * 2];
  return counts;
}

export function sumColumns(
  table: CountTable,
  rows: Int32Array,
  term: (value: number, node: number) => number,
): Float64Array {
  const sums = new Float64Array(table.vocabulary.parents.length);
  for (const row of rows) {
    const { nodes, values } = table.shards[table.shardOf[row]];
    for (let entry = table.starts[row], end = table.ends[row]; entry < end; entry++) {
      sums[nodes[entry]] += term(values[entry], nodes[entry]);
    }
  }
  return sums;
}

/** A stable counting sort. It puts the weights that solvers read most next to each other in the cache. */
export function commonestFirst(nodes: Int32Array, frequencies: Int32Array, highest: number): Int32Array {
  const next = new Int32Array(highest + 2);
  for (let index = 0; index < nodes.length; index++) next[highest - frequencies[nodes[index]] + 1]++;
  for (let rank = 1; rank < next.length; rank++) next[rank] += next[rank - 1];
  const sorted = new Int32Array(nodes.length);
  for (let index = 0; index < nodes.length; index++) sorted[next[highest - frequencies[nodes[index]]]++] = nodes[index];
  return sorted;
}
