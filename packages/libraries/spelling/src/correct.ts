import { englishIndex, plainForm } from './dictionary.ts';
import { COST } from './edit-costs.ts';
import { type Candidate, nearestWord } from './search.ts';
import { MAX_WORD_LENGTH } from './searcher.ts';
import { rarityIn, type Trie } from './trie.ts';

/** The dictionaries hold hundreds of short abbreviations, and any word can be cut into those. */
const RAREST_SHORT_WORD = 75;

function partRarity(trie: Trie, part: string): number {
  const rarity = rarityIn(trie, part);
  const isAbbreviation = part.length === 1 ? !'ai'.includes(part) : part.length === 2 && rarity > RAREST_SHORT_WORD;
  return rarity === 0 || isAbbreviation ? Number.POSITIVE_INFINITY : rarity;
}

function likeliestPair(trie: Trie, word: string): Candidate | undefined {
  let best: Candidate | undefined;
  for (let cut = 1; cut < word.length; cut++) {
    const [left, right] = [word.slice(0, cut), word.slice(cut)];
    const cost = COST.missingSpace + partRarity(trie, left) + partRarity(trie, right);
    if (cost < (best?.cost ?? Number.POSITIVE_INFINITY)) best = { word: `${left} ${right}`, cost };
  }
  return best;
}

/** The likeliest word, or pair of words, behind a misspelling, in lower case. Nothing if no word is near. */
export function correct(misspelling: string): string | undefined {
  const word = plainForm(misspelling);
  if (word === undefined || word.length > MAX_WORD_LENGTH) return undefined;
  const index = englishIndex();
  if (rarityIn(index.words, word) > 0) return word;
  const pair = likeliestPair(index.words, word);
  // Costs are whole numbers, and one word wins a tie.
  return (nearestWord(index, word, pair && pair.cost + 1) ?? pair)?.word;
}
