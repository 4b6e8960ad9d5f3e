/**
 * A dictionary as a letter tree in breadth-first order, so a node's children are consecutive. Node 0 is the root.
 * A word's rarity is −10 ln of its share of running text: "the" has about 31, and a word seen once in a million 138.
 */
export interface Trie {
  /** Node n's children are firstChild[n] up to, and not including, firstChild[n + 1]. */
  firstChild: Uint32Array;
  /** The letters of each node's children, as a bit set. */
  nextLetters: Uint32Array;
  /** The letters that occur below each node, as a bit set. */
  lettersBelow: Uint32Array;
  letter: Uint8Array;
  /** 0 where no word ends. */
  rarity: Uint8Array;
  /** The lowest rarity at or below each node. */
  lowestRarity: Uint8Array;
  /** 1 where the word is only ever written with a capital. */
  isName: Uint8Array;
}

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz'";
export const APOSTROPHE = 26;
export const NOWHERE = -1;

export const BYTES_PER_NODE = 16;

/** The index in the alphabet of a word's character, which must be in it. */
export function letterAt(word: string, index: number): number {
  const code = word.charCodeAt(index);
  return code === 39 ? APOSTROPHE : code - 97;
}

export function childOf({ firstChild, nextLetters, letter }: Trie, node: number, wanted: number): number {
  if ((nextLetters[node] & (1 << wanted)) === 0) return NOWHERE;
  let child = firstChild[node];
  while (letter[child] !== wanted) child++;
  return child;
}

/** The node that the letters lead to. */
export function follow(trie: Trie, letters: string, from = 0): number {
  let node = from;
  for (let index = 0; index < letters.length && node !== NOWHERE; index++) {
    node = childOf(trie, node, letterAt(letters, index));
  }
  return node;
}

/** 0 for a word that is not there. */
export function rarityIn(trie: Trie, word: string): number {
  const node = follow(trie, word);
  return node === NOWHERE ? 0 : trie.rarity[node];
}

/** The letters that lead to a node. Parents are found by bisection, since `firstChild` is sorted. */
export function wordAt(trie: Trie, node: number): string {
  if (node === 0) return '';
  let [parent, after] = [0, node];
  while (after - parent > 1) {
    const middle = (parent + after) >> 1;
    if (trie.firstChild[middle] <= node) parent = middle;
    else after = middle;
  }
  return wordAt(trie, parent) + ALPHABET[trie.letter[node]];
}

export function allocateTrie(nodes: number): Uint8Array {
  return new Uint8Array((nodes + 1) * BYTES_PER_NODE);
}

/** Views the bytes as a trie, without copying them. */
export function viewTrie({ buffer, byteOffset, byteLength }: Uint8Array): Trie {
  const length = byteLength / BYTES_PER_NODE;
  const bytesAt = (column: number): Uint8Array => new Uint8Array(buffer, byteOffset + column * length, length);
  return {
    firstChild: new Uint32Array(buffer, byteOffset, length),
    nextLetters: new Uint32Array(buffer, byteOffset + 4 * length, length),
    lettersBelow: new Uint32Array(buffer, byteOffset + 8 * length, length),
    letter: bytesAt(12),
    rarity: bytesAt(13),
    lowestRarity: bytesAt(14),
    isName: bytesAt(15),
  };
}
