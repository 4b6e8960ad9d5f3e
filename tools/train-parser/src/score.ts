import type { Layer, Sentence, Token, Tree } from '@tongues/core';
import type { Pipeline } from '@tongues/parser';
import { phrasesOf } from './phrases.ts';

export type Measure = 'penn' | 'pos' | 'uas' | 'las' | 'bracketF1';

/** The tags that evalb's usual parameters delete. */
const PUNCTUATION = new Set([',', ':', '.', '``', "''"]);

const mainType = (relation?: string): string | undefined => relation?.split(':')[0];

/** Labelled brackets as evalb counts them: no root, no tags, and no punctuation. */
function bracketsOf(tree: Tree, gold: readonly Token[]): string[] {
  const places = [0];
  for (const { penn = '' } of gold) places.push(places[places.length - 1] + (PUNCTUATION.has(penn) ? 0 : 1));
  return phrasesOf(tree)
    .filter(({ start, end }) => places[end] > places[start])
    .map(({ label, start, end }) => `${label} ${places[start]} ${places[end]}`);
}

function countShared(found: readonly string[], gold: readonly string[]): number {
  const unmatched = [...gold];
  for (const bracket of found) {
    const at = unmatched.indexOf(bracket);
    if (at >= 0) unmatched.splice(at, 1);
  }
  return gold.length - unmatched.length;
}

/** Each measure that both sides have annotation for, as a fraction. Punctuation counts in all but the brackets. */
export function compare(pairs: Iterable<{ gold: Sentence; found: Sentence }>): Partial<Record<Measure, number>> {
  const tallies = new Map<Measure, [number, number]>();
  const add = (measure: Measure, right: number | boolean, outOf = 1): void => {
    const [sum, total] = tallies.get(measure) ?? [0, 0];
    tallies.set(measure, [sum + Number(right), total + outOf]);
  };
  for (const { gold, found } of pairs) {
    gold.tokens.forEach(({ penn, pos, head, relation }, word) => {
      const token = found.tokens[word];
      if (penn && token.penn !== undefined) add('penn', token.penn === penn);
      if (pos && token.pos !== undefined) add('pos', token.pos === pos);
      if (head === undefined || token.head === undefined) return;
      add('uas', token.head === head);
      add('las', token.head === head && mainType(token.relation) === mainType(relation));
    });
    if (!gold.tree || !found.tree) continue;
    const [ours, theirs] = [bracketsOf(found.tree, gold.tokens), bracketsOf(gold.tree, gold.tokens)];
    add('bracketF1', 2 * countShared(ours, theirs), ours.length + theirs.length);
  }
  return Object.fromEntries([...tallies].map(([measure, [sum, total]]) => [measure, sum / total]));
}

/** Scores the pipeline from the gold words alone. */
export function score(
  pipeline: Pipeline,
  layers: readonly Layer[],
  sentences: readonly Sentence[],
): Partial<Record<Measure, number>> {
  return compare(
    sentences.map((gold) => {
      const found = { tokens: gold.tokens.map(({ text, start, end }) => ({ text, start, end })) };
      pipeline.annotate(found, gold.tree ? layers : layers.filter((layer) => layer !== 'trees'));
      return { gold, found };
    }),
  );
}
