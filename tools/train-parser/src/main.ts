import { runProgram } from '@tongues/tools-common';
import { createProgram } from './program.ts';

await runProgram(createProgram());
