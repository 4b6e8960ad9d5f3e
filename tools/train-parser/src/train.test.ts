import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeWeights, openPipeline } from '@tongues/parser';
import { afterAll, describe, expect, it } from 'vitest';
import { makeFolder, saveWeights } from './save.ts';
import { score } from './score.ts';
import { withEpochs } from './settings.ts';
import { toyTreebank } from './testing/toy.ts';
import { train } from './train.ts';

const root = mkdtempSync(join(tmpdir(), 'train-parser-'));
afterAll(() => rmSync(root, { recursive: true }));
const toy = toyTreebank(150, 1);
const unseen = toyTreebank(30, 2);

function trained(name, sentences, seed = 1) {
  const folder = join(root, name);
  makeFolder(folder);
  saveWeights(folder, train(sentences, { seed, settings: withEpochs(4) }));
  return folder;
}

const scoreOf = (folder, sentences) => score(openPipeline(folder), describeWeights(folder).layers, sentences);

describe('training', () => {
  const both = [...toy.parsed, ...toy.bracketed];
  const first = trained('first', both);

  it('learns another language', () => {
    expect(scoreOf(first, [...unseen.parsed, ...unseen.bracketed])).toEqual({
      penn: 1,
      pos: 1,
      uas: 1,
      las: 1,
      bracketF1: 1,
    });
  });

  it('gives the same bytes for the same seed, and another version for another', () => {
    const again = trained('again', both);
    for (const file of ['tags.bin', 'dependencies.bin', 'trees.bin']) {
      expect(readFileSync(join(again, file)).equals(readFileSync(join(first, file)))).toBe(true);
    }
    expect(describeWeights(trained('again', both, 2)).version).not.toBe(describeWeights(first).version);
  });

  it('learns from trees alone, and leaves no older stage in the folder', () => {
    trained('reused', toy.parsed);
    const folder = trained('reused', toy.bracketed);
    expect(describeWeights(folder).layers).toEqual(['penn', 'trees']);
    expect(scoreOf(folder, unseen.bracketed)).toEqual({ penn: 1, bracketF1: 1 });
  });

  it('makes files that are refused once damaged', () => {
    const bytes = readFileSync(join(first, 'tags.bin'));
    const older = Buffer.from(
      bytes.toString('latin1').replace(/(?<="features":-?\d)\d/, (digit) => (digit === '1' ? '2' : '1')),
      'latin1',
    );
    const cases = [
      [bytes.subarray(0, -1), /damaged/],
      ['', /Cannot read/],
      ['<html>', /damaged/],
      [older, /another version/],
    ];
    for (const [content, message] of cases) {
      writeFileSync(join(root, 'tags.bin'), content);
      expect(() => describeWeights(root)).toThrow(message);
    }
  });
});
