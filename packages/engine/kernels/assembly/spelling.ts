// The branch and bound of @tongues/spelling's search, which states the objective and lays out the tables.
import {
  APOSTROPHE,
  childOf,
  FIRST_CHILD,
  IS_NAME,
  LETTER,
  LETTERS_BELOW,
  LOWEST_RARITY,
  NEXT_LETTERS,
  NODE_BYTES,
  RARITY,
} from './spelling/letter-tree';

export { interleave } from './spelling/letter-tree';

/** A position of the misspelling is named by the address of its record. The letter at the word's end is -1. */
const POSITION_BYTES: usize = 32;
const WRITTEN = 0;
const LETTERS_LEFT = 4;
const LONE_LEFT = 8;
const CHEAP_LETTERS = 12;
const OWED = 16;
const DROPPING = 20;
const RESPELLED_LETTERS = 24;
/** The address of a list that ends in 0. An item has the written length in 4 bits, then 5 for each meant letter + 1. */
const RESPELLINGS = 28;
/** As in positions.ts. */
const NO_LETTER = 1 << 30;

/** Several runs of edits lead to one node and position. A slot has such a state, and the least that was spent on it. */
const SEEN_BITS = 11;
let seen: usize = 0;

let root: usize = 0;
/** A byte for each meant letter: a row of 32 for each written one, and then the row for leaving it out. */
let letterCosts: usize = 0;
const MISSING = 27 * 32;
let doublingCost = 0;
let apostropheCost = 0;
let swapCost = 0;
let respellingCost = 0;
let firstLetterCost = 0;
let nameCost = 0;
let dearEdit = 0;

let start: usize = 0;
let budget = 0;
let bound = 0;
let best: usize = 0;

export function bind(rootAt: usize, letterCostsAt: usize, otherCosts: usize, seenAt: usize): void {
  root = rootAt;
  letterCosts = letterCostsAt;
  seen = seenAt;
  doublingCost = load<u8>(otherCosts);
  apostropheCost = load<u8>(otherCosts, 1);
  swapCost = load<u8>(otherCosts, 2);
  respellingCost = load<u8>(otherCosts, 3);
  firstLetterCost = load<u8>(otherCosts, 4);
  nameCost = load<u8>(otherCosts, 5);
  dearEdit = load<u8>(otherCosts, 6);
}

function wasReachedForLess(node: usize, at: usize, spent: i32): bool {
  const state = u32((node << 2) + (at - start) / POSITION_BYTES);
  const slot = seen + (((state * 0x9e3779b1) >>> (32 - SEEN_BITS)) << 3);
  if (load<u32>(slot) === state && load<i32>(slot, 4) <= spent) return true;
  store<u32>(slot, state);
  store<i32>(slot, spent, 4);
  return false;
}

function limitAt(node: usize): i32 {
  return min(budget, bound - i32(load<u8>(node, LOWEST_RARITY)));
}

/** The least that the edits from a position on can cost below a node. */
function owedBelow(node: usize, at: usize): i32 {
  // Each written letter that occurs nowhere below needs an edit, or half of a respelling.
  const absent = ~load<i32>(node, LETTERS_BELOW);
  const halves = max(popcnt(load<i32>(at, LETTERS_LEFT) & absent), 2 * popcnt(load<i32>(at, LONE_LEFT) & absent));
  return max(load<i32>(at, OWED), (halves * respellingCost) >> 1);
}

/** Goes on from a node that accounts for the written letters before `at`, if a better word may lie below it. */
function visit(node: usize, at: usize, spent: i32): void {
  if (node === 0) return;
  const limit = limitAt(node);
  if (spent + inline.always(owedBelow(node, at)) < limit) expand(node, at, spent, limit);
}

function expand(node: usize, at: usize, spent: i32, limit: i32): void {
  if (spent + dearEdit < limit && wasReachedForLess(node, at, spent)) return;
  const own = load<i32>(at, WRITTEN);
  if (own < 0) consider(node, spent);
  else inline.always(visit(inline.always(childOf(node, own)), at + POSITION_BYTES, spent));
  if (spent + apostropheCost >= limit) return;
  const surcharged = at === start ? spent + firstLetterCost : spent;
  if (surcharged + dearEdit + load<i32>(at + POSITION_BYTES, OWED) < limit) tryOtherLetters(node, at, surcharged);
  else tryCheapLetters(node, at, surcharged);
  if (own >= 0) trySkippingAhead(node, at, surcharged, limit);
}

function consider(node: usize, spent: i32): void {
  const rarity = i32(load<u8>(node, RARITY));
  const cost = spent + rarity + load<u8>(node, IS_NAME) * nameCost;
  if (rarity === 0 || cost >= bound) return;
  bound = cost;
  best = node;
}

/** The least that is still to pay at a position, from a child with these letters to go on with. */
function owedFrom(child: usize, letters: i32, at: usize): i32 {
  const next = select(load<i32>(at, OWED), dearEdit, (letters | NO_LETTER) & load<i32>(at, CHEAP_LETTERS));
  return max(next, inline.always(owedBelow(child, at)));
}

/** A letter of the word was left out, or another was written for it. */
function tryOtherLetters(node: usize, at: usize, spent: i32): void {
  const own = load<i32>(at, WRITTEN);
  const doubled = node === root ? -1 : i32(load<u8>(node, LETTER));
  const end = load<usize>(node + NODE_BYTES, FIRST_CHILD);
  for (let child = load<usize>(node, FIRST_CHILD); child < end; child += NODE_BYTES) {
    // Most children are given up here: what is left after this edit does not pay for the next that they need.
    const meant = i32(load<u8>(child, LETTER));
    const next = load<i32>(child, NEXT_LETTERS);
    const letters = next | -((next >> meant) & 1);
    const missing = spent + select(doublingCost, i32(load<u8>(letterCosts + meant, MISSING)), meant === doubled);
    const limit = limitAt(child);
    if (missing + inline.always(owedFrom(child, letters, at)) < limit) expand(child, at, missing, limit);
    if (own < 0 || meant === own) continue;
    const substituted = spent + load<u8>(letterCosts + (own << 5) + meant);
    if (substituted + inline.always(owedFrom(child, letters, at + POSITION_BYTES)) < limit) {
      visit(child, at + POSITION_BYTES, substituted);
    }
  }
}

/** Of those edits, the two that are not dear: an apostrophe was left out, or a letter was not doubled. */
function tryCheapLetters(node: usize, at: usize, spent: i32): void {
  inline.always(visit(inline.always(childOf(node, APOSTROPHE)), at, spent + apostropheCost));
  if (node === root) return;
  inline.always(visit(inline.always(childOf(node, load<u8>(node, LETTER))), at, spent + doublingCost));
}

/** The next written letters are extra, swapped, or another spelling of a sound. */
function trySkippingAhead(node: usize, at: usize, spent: i32, limit: i32): void {
  inline.always(visit(node, at + POSITION_BYTES, spent + load<i32>(at, DROPPING)));
  if (spent + dearEdit >= limit) return;

  const after = load<i32>(at + POSITION_BYTES, WRITTEN);
  const first: usize = after < 0 ? 0 : inline.always(childOf(node, after));
  if (first !== 0) visit(childOf(first, load<i32>(at, WRITTEN)), at + 2 * POSITION_BYTES, spent + swapCost);

  if ((load<i32>(node, NEXT_LETTERS) & load<i32>(at, RESPELLED_LETTERS)) === 0) return;
  for (let item = load<usize>(at, RESPELLINGS); load<i32>(item) !== 0; item += 4) {
    let reached = node;
    for (let meant = load<i32>(item) >> 4; meant !== 0 && reached !== 0; meant >>= 5) {
      reached = inline.always(childOf(reached, (meant & 31) - 1));
    }
    visit(reached, at + (load<usize>(item) & 15) * POSITION_BYTES, spent + respellingCost);
  }
}

/** The number of the best word's node, if one costs less than `below` and its edits less than `forEdits`; or -1. */
export function search(positions: usize, forEdits: i32, below: i32): i32 {
  start = positions;
  budget = forEdits;
  bound = below;
  best = 0;
  memory.fill(seen, 0, 8 << SEEN_BITS);
  visit(root, start, 0);
  return best === 0 ? -1 : i32((best - root) / NODE_BYTES);
}

/** The cost of the word that the last search found. */
export function lastCost(): i32 {
  return bound;
}
