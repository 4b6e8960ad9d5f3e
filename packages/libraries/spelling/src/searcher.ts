// Lays out a dictionary and a misspelling for the kernel in `assembly/spelling.ts`, which names each field.
import { Heap, loadKernels } from '@tongues/kernels';
import { COST, DEAR_EDIT, letterCosts, RESPELLINGS } from './edit-costs.ts';
import type { Positions } from './positions.ts';
import { ALPHABET, BYTES_PER_NODE, letterAt, type Trie } from './trie.ts';

interface SearchKernels {
  interleave(arrays: number, count: number, nodes: number): void;
  bind(root: number, letterCosts: number, otherCosts: number, seen: number): void;
  search(positions: number, forEdits: number, below: number): number;
  lastCost(): number;
}

/** Longer than any English word, or any two that a writer would run together. */
export const MAX_WORD_LENGTH = 32;
const POSITION_FIELDS = 8;
const COST_ROW = 32;
const SEEN_BYTES = 2 ** 14;
const TABLE_BYTES = 2 ** 16;

function packed({ written, meant }: (typeof RESPELLINGS)[number]): number {
  let letters = 0;
  for (let at = meant.length - 1; at >= 0; at--) letters = (letters << 5) | (letterAt(meant, at) + 1);
  return (letters << 4) | written.length;
}

function costRows(heap: Heap): Uint8Array {
  const { substituted, missing } = letterCosts();
  const { length } = ALPHABET;
  const rows = heap.allocate(Uint8Array, (length + 1) * COST_ROW);
  for (let row = 0; row < length; row++)
    rows.set(substituted.subarray(row * length, (row + 1) * length), row * COST_ROW);
  rows.set(missing, length * COST_ROW);
  return rows;
}

export class Searcher {
  private readonly kernels: SearchKernels;
  private readonly positions: Int32Array;
  private readonly respellings: Int32Array;

  constructor({ firstChild }: Trie) {
    const heap = new Heap();
    const bytes = firstChild.length * BYTES_PER_NODE;
    heap.reset(2 * bytes + TABLE_BYTES);
    this.kernels = loadKernels('spelling', heap);
    this.positions = heap.allocate(Int32Array, (MAX_WORD_LENGTH + 2) * POSITION_FIELDS);
    this.respellings = heap.allocate(Int32Array, (MAX_WORD_LENGTH + 1) * (RESPELLINGS.length + 1));
    const others = heap.allocate(Uint8Array, 7);
    others.set([COST.doubling, COST.apostrophe, COST.swap, COST.respelling, COST.firstLetter, COST.name, DEAR_EDIT]);
    const [nodes, arrays] = [heap.allocate(Uint8Array, bytes), heap.allocate(Uint8Array, bytes)];
    arrays.set(new Uint8Array(firstChild.buffer, firstChild.byteOffset, bytes));
    this.kernels.interleave(arrays.byteOffset, firstChild.length, nodes.byteOffset);
    const seen = heap.allocate(Uint8Array, SEEN_BYTES);
    this.kernels.bind(nodes.byteOffset, costRows(heap).byteOffset, others.byteOffset, seen.byteOffset);
  }

  /** Takes in a misspelling of up to `MAX_WORD_LENGTH` letters. */
  read(word: Positions): void {
    const { positions, respellings } = this;
    const { written } = word;
    const { extra } = letterCosts();
    let item = 0;
    for (let at = 0; at <= written.length; at++) {
      const letter = at < written.length ? written[at] : -1;
      const dropping = letter < 0 || (at > 0 && letter === written[at - 1]) ? COST.doubling : extra[letter];
      const bounds = [word.lettersLeft[at], word.loneLeft[at], word.cheapLetters[at], word.owed[at]];
      const list = respellings.byteOffset + item * 4;
      positions.set([letter, ...bounds, dropping, word.respelledLetters[at], list], at * POSITION_FIELDS);
      for (const respelling of word.respellings[at]) respellings[item++] = packed(respelling);
      respellings[item++] = 0;
    }
    positions.fill(0, (written.length + 1) * POSITION_FIELDS);
  }

  /** The best word's node and cost, if one costs less than `below` and its edits less than `forEdits`. */
  search(forEdits: number, below: number): { node: number; cost: number } | undefined {
    const node = this.kernels.search(this.positions.byteOffset, forEdits, below);
    return node < 0 ? undefined : { node, cost: this.kernels.lastCost() };
  }
}
