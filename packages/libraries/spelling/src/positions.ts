import { groupBy } from '@tongues/core';
import type { Index } from './dictionary.ts';
import { DEAR_EDIT, RESPELLINGS } from './edit-costs.ts';
import { lastStrangeEnding } from './endings.ts';
import { APOSTROPHE, letterAt } from './trie.ts';

/** In a set of letters, it stands for a way on that needs no letter of the trie. */
const NO_LETTER = 1 << 30;

const BY_FIRST_LETTER = groupBy(RESPELLINGS, ({ written }) => written[0]);

/** What a search needs to know at each position of a misspelling, and at its end. Sets of letters are bit sets. */
export interface Positions {
  written: Int32Array;
  /** The letters from there on. */
  lettersLeft: number[];
  /** Those of them that need a dear edit of their own if a word lacks them, since no respelling could take two at once. */
  loneLeft: number[];
  /** The letters with which a word can go on for less than a dear edit, besides its own last letter. */
  cheapLetters: number[];
  /** The least that the edits from there on can cost. */
  owed: number[];
  respellings: (typeof RESPELLINGS)[];
  /** The letters with which those respellings start. */
  respelledLetters: number[];
}

export function positionsOf({ endings }: Index, word: string): Positions {
  const each = <Value>(valueAt: (at: number) => Value): Value[] => {
    const values: Value[] = [];
    for (let at = 0; at <= word.length; at++) values.push(valueAt(at));
    return values;
  };
  const fromThereOn = (counts: (at: number) => boolean): number[] => {
    const sets = each(() => 0);
    for (let at = word.length - 1; at >= 0; at--) sets[at] = sets[at + 1] | (counts(at) ? 1 << letterAt(word, at) : 0);
    return sets;
  };
  const isCheapToDrop = (at: number): boolean => word[at] === "'" || (at > 0 && word[at] === word[at - 1]);
  const respellings = each((at) =>
    (BY_FIRST_LETTER.get(word[at]) ?? []).filter(({ written }) => word.startsWith(written, at)),
  );
  const isRespelled = each(() => false);
  respellings.forEach((own, at) => {
    for (const { written } of own) if (written.length > 1) isRespelled.fill(true, at, at + written.length);
  });
  const strange = lastStrangeEnding(endings, word);
  return {
    written: Int32Array.from(word, (_, at) => letterAt(word, at)),
    lettersLeft: fromThereOn((at) => word[at] !== "'"),
    loneLeft: fromThereOn((at) => !isCheapToDrop(at) && !isRespelled[at]),
    cheapLetters: each((at) =>
      at === word.length || isCheapToDrop(at) ? NO_LETTER : (1 << letterAt(word, at)) | (1 << APOSTROPHE),
    ),
    owed: [...each((at) => (at <= strange ? DEAR_EDIT : 0)), 0],
    respellings,
    respelledLetters: respellings.map((own) => own.reduce((set, { meant }) => set | (1 << letterAt(meant, 0)), 0)),
  };
}
