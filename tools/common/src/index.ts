export { positiveInteger, runProgram } from './program.ts';
export { PARTS, type Part, readTreebanks } from './treebanks.ts';
