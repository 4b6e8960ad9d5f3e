import type { Design } from '../design/design.ts';

/** Which authors use a feature, a bit for each. Of a large corpus it holds an even sample. */
export interface UserSet {
  bits: Int32Array;
  /** The places in `bits` that are not zero. */
  filled: number[];
  size: number;
  /** How many authors it could hold. */
  among: number;
}

const MOST_AUTHORS = 8192;

export function userSet(users: readonly number[], { authors }: Design): UserSet {
  const step = Math.ceil(authors.length / MOST_AUTHORS);
  const among = Math.ceil(authors.length / step);
  const bits = new Int32Array(Math.ceil(among / 32));
  const filled: number[] = [];
  let size = 0;
  for (const author of users) {
    if (author % step !== 0) continue;
    const word = (author / step) >> 5;
    if (bits[word] === 0) filled.push(word);
    bits[word] |= 1 << (author / step);
    size++;
  }
  return { bits, filled, size, among };
}

/** How many bits two sets share. Most words of a rare feature's set are empty, so only the others are read. */
function countShared({ bits, filled }: UserSet, other: UserSet): number {
  let shared = 0;
  for (let index = 0; index < filled.length; index++) {
    const word = bits[filled[index]] & other.bits[filled[index]];
    const pairs = word - ((word >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    shared += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return shared;
}

/**
 * `correlation` is that of being in one set with being in the other. `nesting` is how far the smaller lies inside the
 * larger: 0 by chance, and 1 for wholly.
 */
export function likeness(one: UserSet, other: UserSet): { correlation: number; nesting: number } {
  const shared = one.size < other.size ? countShared(one, other) : countShared(other, one);
  const [a, b] = [one.size / one.among, other.size / one.among];
  const excess = shared / one.among - a * b;
  return { correlation: excess / Math.sqrt(a * (1 - a) * b * (1 - b)), nesting: excess / (Math.min(a, b) - a * b) };
}
