import { memoise } from '@tongues/core';
import { COLUMN, type Sheet } from './sheet.ts';

const SEED = 0x811c9dc5 | 0;
const [UPPER, LOWER, DIGIT] = [65, 97, 48];
const VOWELS = [...'aeiouy'].reduce((bits, vowel) => bits | (1 << (vowel.charCodeAt(0) - LOWER)), 0);
const UNUSUAL = /[^ -_a-~]|''/;

const step = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

export function hashOf(text: string): number {
  let hash = SEED;
  for (let index = 0; index < text.length; index++) hash = step(hash, text.charCodeAt(index));
  return hash;
}

/** One spelling for the many ways to type quotes and accents. */
function plain(word: string): string {
  if (!UNUSUAL.test(word)) return word;
  return word
    .replace(/``|''|[“”„«»]/g, '"')
    .replace(/[`´‘’ʼ]/g, "'")
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC');
}

function kindOf(code: number): number {
  if (code >= 128) {
    const character = String.fromCharCode(code);
    if (character !== character.toLowerCase()) return UPPER;
    return /\p{L}/u.test(character) ? LOWER : code;
  }
  if (code >= LOWER && code < LOWER + 26) return LOWER;
  if (code >= UPPER && code < UPPER + 26) return UPPER;
  return code >= DIGIT && code < DIGIT + 10 ? DIGIT : code;
}

/** Runs of one kind of character count up to two: "McCoy" is XxXxx. */
function shapeOf(word: string): number {
  let hash = SEED;
  for (let index = 0, last = -1, run = 0; index < word.length; index++) {
    const kind = kindOf(word.charCodeAt(index));
    run = kind === last ? run + 1 : 0;
    if (run < 2) hash = step(hash, kind);
    last = kind;
  }
  return hash;
}

function codeAt(word: string, index: number): number {
  const code = index >= 0 && index < word.length ? word.charCodeAt(index) : 0;
  return code >= DIGIT && code < DIGIT + 10 ? DIGIT : code;
}

function describeLetters(cells: number[], word: string): void {
  let whole = SEED;
  let skeleton = SEED;
  for (let index = 0, last = -1; index < word.length; index++) {
    const code = codeAt(word, index);
    const isVowel = code >= LOWER && code < LOWER + 26 && (VOWELS >> (code - LOWER)) & 1;
    whole = step(whole, code);
    if (code !== last && (index === 0 || !isVowel)) skeleton = step(skeleton, code);
    last = code;
  }
  cells[COLUMN.word] = whole;
  cells[COLUMN.skeleton] = skeleton;
  for (let index = 0, prefix = SEED, suffix = SEED; index < 4; index++) {
    prefix = step(prefix, codeAt(word, index));
    suffix = step(suffix, codeAt(word, word.length - 1 - index));
    if (index < 3) cells[COLUMN.prefix1 + index] = prefix;
    cells[COLUMN.suffix1 + index] = suffix;
  }
}

/** The columns up to this one depend on a word's letters alone. */
const LAST_SPELT = COLUMN.suffix4;

const spellingOf = memoise((text): { cells: number[]; lowerShape: number } => {
  const word = plain(text);
  const lower = word.toLowerCase();
  const cells = new Array(LAST_SPELT + 1).fill(0);
  cells[COLUMN.shape] = shapeOf(word);
  describeLetters(cells, lower);
  return { cells, lowerShape: shapeOf(lower) };
});

/** Starts a sheet for a sentence. Capitals say nothing where all is in capitals, so that is read as lower case. */
export function describeWords(sheet: Sheet, words: readonly { text: string }[]): void {
  sheet.reset(words.length);
  const shouted = !words.some(({ text }) => /\p{Ll}/u.test(text));
  for (let row = 0; row < words.length; row++) {
    const { cells, lowerShape } = spellingOf(words[row].text);
    for (let column = 0; column <= LAST_SPELT; column++) sheet.set(row, column, cells[column]);
    if (shouted) sheet.set(row, COLUMN.shape, lowerShape);
  }
}
