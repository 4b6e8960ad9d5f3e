import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readTreebanks } from './treebanks.ts';

const root = mkdtempSync(join(tmpdir(), 'treebanks-'));
afterAll(() => rmSync(root, { recursive: true }));

describe('a folder of treebanks', () => {
  const files = [
    'a/xx-ud-train.conllu',
    'a/xx-ud-dev.conllu',
    'a/test/one.conllu',
    'b/dep/seen.conllu',
    'b/dep/held.conllu',
    'c/mine.conllu',
  ];
  const folder = join(root, 'banks');
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `1\t${file}\t_\tX\t_\t_\t0\troot\t_\t_\n`);
  }
  writeFileSync(join(folder, 'b/splits.md'), '# Splits\n## dev\n  * held\n## train\n  * seen\n');
  const read = (path, part) => readTreebanks([join(folder, path)], part).sentences.map(({ tokens }) => tokens[0].text);

  it('gives each part its own files', () => {
    expect(read('.', 'train')).toEqual([files[0], files[3], files[5]]);
    expect(read('.', 'dev')).toEqual([files[1], files[4]]);
    expect(read('.', 'test')).toEqual([files[2]]);
    expect(read('b/dep', 'train')).toEqual([files[3]]);
  });

  it.each(['-', '+', '1.'])('holds out the documents of a list marked with %s', (mark) => {
    writeFileSync(join(folder, 'b/splits.md'), `## Dev\r\n${mark} held\r\n## Train\r\n${mark} seen\r\n`);
    expect([read('b', 'train'), read('b', 'dev')]).toEqual([[files[3]], [files[4]]]);
  });

  it('says when a part is missing', () => expect(() => read('c', 'dev')).toThrow(/no dev sentences/));
});
