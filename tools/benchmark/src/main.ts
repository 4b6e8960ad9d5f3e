import { runProgram } from '@tongues/tools-common';
import { Command } from 'commander';
import { annotation } from './commands/annotation.ts';
import { embeddings } from './commands/embeddings.ts';
import { errors } from './commands/errors.ts';
import { generate } from './commands/generate.ts';
import { headline } from './commands/headline.ts';
import { languageModels } from './commands/language-models.ts';
import { lexical } from './commands/lexical.ts';
import { limits } from './commands/limits.ts';
import { logistic } from './commands/logistic.ts';
import { parser } from './commands/parser.ts';
import { patterns } from './commands/patterns.ts';
import { predict } from './commands/predict.ts';
import { scaling } from './commands/scaling.ts';
import { serve } from './commands/serve.ts';
import { startUp } from './commands/start-up.ts';
import { sweep } from './commands/sweep.ts';
import { trust } from './commands/trust.ts';

const commands: Command[] = [
  // One benchmark a line.
  errors,
  annotation,
  generate,
  headline,
  lexical,
  parser,
  patterns,
  predict,
  serve,
  startUp,
  scaling,
  sweep,
  limits,
  logistic,
  languageModels,
  trust,
  embeddings,
];

const program = new Command('benchmark').description('Times tongues beside other tools. Run it on an idle machine.');
for (const command of commands) program.addCommand(command);

await runProgram(program);
