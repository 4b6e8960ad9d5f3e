// Finds the word that minimises (cost of the edits that turn it into the misspelling) + (its rarity): the noisy
// channel of Kernighan, Church and Gale (1990). The search is branch and bound over the trie, with a widening bound.
import type { Index } from './dictionary.ts';
import { positionsOf } from './positions.ts';
import { Searcher } from './searcher.ts';
import { type Trie, wordAt } from './trie.ts';

export interface Candidate {
  word: string;
  cost: number;
}

const BOUNDS = [230, 380];

/** A short word is within a few edits of too many others. */
function editBudget(length: number): number {
  return Math.min(80 + 25 * length, 270);
}

const searchers = new WeakMap<Trie, Searcher>();

/** The likeliest word behind a misspelling in the trie's alphabet, if one is near enough and costs less than `below`. */
export function nearestWord(
  index: Index,
  misspelling: string,
  below = Number.POSITIVE_INFINITY,
): Candidate | undefined {
  const searcher = searchers.get(index.words) ?? new Searcher(index.words);
  searchers.set(index.words, searcher);
  searcher.read(positionsOf(index, misspelling));
  for (const bound of BOUNDS) {
    const found = searcher.search(editBudget(misspelling.length), Math.min(bound, below));
    if (found) return { word: wordAt(index.words, found.node), cost: found.cost };
    if (bound >= below) break;
  }
  return undefined;
}
