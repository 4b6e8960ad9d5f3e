import { runProgram } from '@tongues/tools-common';
import { Command } from 'commander';
import { readScripts } from './fce.ts';
import { scoreGrammar } from './grammar.ts';
import { scoreFceSpelling, scoreToeflSpell } from './spelling.ts';

const program = new Command('score-errors').description('Scores the spelling checker and the grammar rules.');
program
  .command('toefl-spell <file>')
  .description("score the first correction of TOEFL-Spell's type M rows")
  .action(async (file: string) => console.log(await scoreToeflSpell(file)));
program
  .command('fce-spelling <folders...>')
  .description("score the spelling checker against FCE's error tags")
  .action(async (folders: string[]) => console.log(scoreFceSpelling(await readScripts(folders))));
program
  .command('fce-grammar <folders...>')
  .description("score each grammar rule against FCE's error tags")
  .action(async (folders: string[]) => console.log(scoreGrammar(await readScripts(folders))));

await runProgram(program);
