import { formsOf, oneOf, type Test, type Word } from './word.ts';

/** A pattern as written. It is parsed on first use. */
export interface PatternSource {
  parts: readonly string[];
  tests: readonly Test[];
}

interface Step {
  test: Test;
  least: number;
  most: number;
}

export interface Pattern {
  /** From the marked words backwards. */
  before: Step[];
  marked: Step[];
  after: Step[];
  /** The steps from the second marked word on, where the first step takes exactly one. Otherwise it is empty. */
  second: Step[];
}

/** Bounded, so that matching takes linear time. */
const MOST_REPEATS = 3;

/**
 * A run of steps, each for one word. Square brackets mark the words to report; the rest is context.
 *
 *     go         that form, in any case      a|b      either         step?    at most once
 *     ~go        any form of that lemma      a&b      both           step*    up to three times
 *     VERB       that tag                    !a|b     neither
 *     ${test}    a function of the word      START, END    the edges of the sentence
 */
export function pattern(parts: TemplateStringsArray, ...tests: Test[]): PatternSource {
  return { parts, tests };
}

function parseChoice(source: string, tests: readonly Test[]): Test {
  const atoms = source.replace(/^!/, '').split('|');
  const choices = atoms.filter((atom) => atom.startsWith('#')).map((atom) => tests[Number(atom.slice(1))]);
  const lemmas = atoms.filter((atom) => atom.startsWith('~')).map((atom) => atom.slice(1));
  const plain = atoms.filter((atom) => !/^[#~]/.test(atom));
  if (lemmas.length > 0) choices.push(formsOf(lemmas.join(' ')));
  if (plain.length > 0) choices.push(oneOf(plain.join(' ')));
  const any: Test = choices.length === 1 ? choices[0] : (word) => choices.some((test) => test(word));
  return source.startsWith('!') ? (word) => !any(word) : any;
}

function parseStep(source: string, tests: readonly Test[]): Step {
  const [, body, repeat] = /^(.+?)([?*]?)$/.exec(source) as RegExpExecArray;
  const conditions = body.split('&').map((choice) => parseChoice(choice, tests));
  return {
    test: conditions.length === 1 ? conditions[0] : (word) => conditions.every((test) => test(word)),
    least: repeat ? 0 : 1,
    most: repeat === '*' ? MOST_REPEATS : 1,
  };
}

export function parsePattern({ parts, tests }: PatternSource): Pattern {
  const source = parts.reduce((joined, part, index) => `${joined}#${index - 1}${part}`);
  const [before, marked, after] = source
    .split(/[[\]]/)
    .map((section) => (section.match(/\S+/g) ?? []).map((step) => parseStep(step, tests)));
  const second = marked[0].least === 1 ? [...marked.slice(1), ...after] : [];
  return { before: before.reverse(), marked, after, second };
}

/** Whether the word could be the first that the steps take. Steps that may take none leave it to what follows them. */
function mayOpen(steps: readonly Step[], word: Word, orElse: boolean): boolean {
  for (const { test, least } of steps) {
    if (test(word)) return true;
    if (least > 0) return false;
  }
  return orElse;
}

/** Whether the word could be the first that the pattern marks. */
export const mayStartAt = ({ marked }: Pattern, word: Word): boolean => mayOpen(marked, word, false);

/** Whether the word could stand just before the first that the pattern marks. */
export const mayPrecede = ({ before }: Pattern, word: Word): boolean => mayOpen(before, word, true);

/** Whether the word could stand just after the first that the pattern marks. */
export const mayFollow = ({ second }: Pattern, word: Word): boolean => mayOpen(second, word, true);

/** Where the steps end, taking as many words as they can while `rest` still fits after them; or undefined. */
function walk(
  words: readonly Word[],
  at: number,
  by: 1 | -1,
  steps: Step[],
  rest?: Step[],
  step = 0,
): number | undefined {
  if (step === steps.length) return !rest || walk(words, at, by, rest) !== undefined ? at : undefined;
  const { test, least, most } = steps[step];
  let taken = 0;
  for (let next = at; taken < most && next >= 0 && next < words.length && test(words[next]); next += by) taken++;
  for (; taken >= least; taken--) {
    const end = walk(words, at + by * taken, by, steps, rest, step + 1);
    if (end !== undefined) return end;
  }
  return undefined;
}

/** The index after the marked words, if they start at `at`. */
export function matchAt({ before, marked, after }: Pattern, words: readonly Word[], at: number): number | undefined {
  return walk(words, at - 1, -1, before) === undefined ? undefined : walk(words, at, 1, marked, after);
}
