// A dictionary as a letter tree in breadth-first order, with all that a search reads of a node in 16 bytes.
// @tongues/spelling describes the fields. A node is named by its address, and 0 is none.

export const APOSTROPHE = 26;
export const NODE_BYTES: usize = 16;
export const FIRST_CHILD: usize = 0;
export const NEXT_LETTERS: usize = 4;
export const LETTERS_BELOW: usize = 8;
export const LETTER: usize = 12;
export const RARITY: usize = 13;
export const LOWEST_RARITY: usize = 14;
export const IS_NAME: usize = 15;

/** Writes the nodes, from a tree that has an array of `count` values for each field. */
export function interleave(arrays: usize, count: usize, nodes: usize): void {
  for (let index: usize = 0, node = nodes; index < count; index++, node += NODE_BYTES) {
    store<usize>(node, nodes + load<usize>(arrays + (index << 2)) * NODE_BYTES, FIRST_CHILD);
    for (let field: usize = NEXT_LETTERS; field < LETTER; field += 4) {
      store<u32>(node + field, load<u32>(arrays + field * count + (index << 2)));
    }
    for (let field: usize = LETTER; field < NODE_BYTES; field++) {
      store<u8>(node + field, load<u8>(arrays + field * count + index));
    }
  }
}

export function childOf(node: usize, letter: i32): usize {
  const letters = load<i32>(node, NEXT_LETTERS);
  // The apostrophe has the last bit, and comes first among the children.
  const before = letter === APOSTROPHE ? 0 : popcnt(letters & (((1 << letter) - 1) | (1 << APOSTROPHE)));
  return select<usize>(load<usize>(node, FIRST_CHILD) + usize(before) * NODE_BYTES, 0, (letters >> letter) & 1);
}
