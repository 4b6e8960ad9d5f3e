import { type AnnotatedText, memoise, type Span, type Token } from '@tongues/core';
import { mapTokens } from '@tongues/token-symbols';
import { listForm } from '@tongues/word-lists';
import { matchAt, mayFollow, mayPrecede, mayStartAt, type Pattern, parsePattern } from './pattern.ts';
import type { Passage, Report, Rules } from './rule.ts';
import { numberOf, type Word } from './word.ts';

export interface Hit extends Span {
  rule: string;
}

type Text = Pick<AnnotatedText, 'sentences'>;

interface RulePattern {
  rule: string;
  pattern: Pattern;
}

/** A word with the patterns that it allows, as bit sets: at its own place, at the next word, and at the one before. */
interface KnownWord extends Word {
  starts: number[];
  precedes: number[];
  follows: number[];
}

/** Up to here a number stays a small integer. */
const SET_BITS = 30;

function bitsOf(patterns: readonly RulePattern[], allows: typeof mayStartAt, word: Word): number[] {
  const sets = new Array(Math.ceil(patterns.length / SET_BITS)).fill(0);
  for (let index = 0; index < patterns.length; index++) {
    if (allows(patterns[index].pattern, word)) sets[Math.floor(index / SET_BITS)] |= 1 << (index % SET_BITS);
  }
  return sets;
}

function knownWord(
  { text, lemma = text, pos = 'X' }: Pick<Token, 'text' | 'lemma' | 'pos'>,
  patterns: readonly RulePattern[],
): KnownWord {
  const [form, base] = [listForm(text), listForm(lemma)];
  const word: KnownWord = {
    text,
    form,
    lemma: base,
    tag: pos,
    formNumber: numberOf(form),
    lemmaNumber: numberOf(base),
    tagNumber: numberOf(pos),
    starts: [],
    precedes: [],
    follows: [],
  };
  word.starts = bitsOf(patterns, mayStartAt, word);
  word.precedes = bitsOf(patterns, mayPrecede, word);
  word.follows = bitsOf(patterns, mayFollow, word);
  return word;
}

function wordReader(patterns: readonly RulePattern[]): (token: Token) => KnownWord {
  const readingsOf = memoise((): { pos?: string; lemma?: string; word: KnownWord }[] => []);
  return (token) => {
    const readings = readingsOf(token.text);
    for (const { pos, lemma, word } of readings) if (pos === token.pos && lemma === token.lemma) return word;
    const word = knownWord(token, patterns);
    readings.push({ pos: token.pos, lemma: token.lemma, word });
    return word;
  };
}

/** `padded` has the sentence's words between its two edges. */
function matchPatterns(
  patterns: readonly RulePattern[],
  padded: readonly KnownWord[],
  reportFor: (rule: string) => Report,
): void {
  const length = padded.length - 2;
  for (let index = 0; index < length; index++) {
    const { starts } = padded[index + 1];
    for (let set = 0; set < starts.length; set++) {
      let open = starts[set] & padded[index].precedes[set] & padded[index + 2].follows[set];
      for (; open !== 0; open &= open - 1) {
        const { rule, pattern } = patterns[set * SET_BITS + 31 - Math.clz32(open & -open)];
        const end = matchAt(pattern, padded, index + 1);
        if (end !== undefined) reportFor(rule)(index, Math.min(end - 1, length) - 1);
      }
    }
  }
}

function isSpacedOut({ sentences }: Text): boolean {
  return sentences.every(({ tokens }) => tokens.every(({ start }, index) => start !== tokens[index - 1]?.end));
}

/** Makes a function that applies the rules to a text. Hits come in order of place, and one rule's never overlap. */
export function createMatcher(rules: Rules): (text: Text) => Hit[] {
  const patterns = Object.entries(rules).flatMap(([rule, sources]) =>
    typeof sources === 'function' ? [] : sources.map((source) => ({ rule, pattern: parsePattern(source) })),
  );
  const read = wordReader(patterns);
  const [start, end] = ['START', 'END'].map((pos) => knownWord({ text: '', pos }, patterns));
  const checks = Object.entries(rules).flatMap(([rule, check]) => (typeof check === 'function' ? { rule, check } : []));

  return (text) => {
    const hits: Hit[] = [];
    const reached = new Map<string, number>();
    const spacedOut = isSpacedOut(text);
    for (const { tokens } of text.sentences) {
      if (tokens.length === 0) continue;
      const reportFor =
        (rule: string): Report =>
        (first, last = first) => {
          if (tokens[first].start < (reached.get(rule) ?? 0)) return;
          reached.set(rule, tokens[last].end);
          hits.push({ rule, start: tokens[first].start, end: tokens[last].end });
        };
      const words = mapTokens(tokens, read);
      matchPatterns(patterns, [start, ...words, end], reportFor);
      const passage: Passage = { tokens, words, spacedOut };
      for (const { rule, check } of checks) check(passage, reportFor(rule));
    }
    return hits.sort((one, other) => one.start - other.start);
  };
}
