import { Command } from 'commander';
import { type CommandLine, earlierTongues, tongues } from '../measure/process.ts';
import { scratchPath } from '../measure/scratch.ts';
import {
  addSideBySideOptions,
  crossValidateSideBySide,
  peersOption,
  type Side,
  type SideBySideFlags,
} from '../side-by-side.ts';
import { presetSide } from './lexical.ts';

/** Each run has an empty cache, which it writes as a user's would, and a new folder for its report. */
function readmeSide(name: string, program: (...args: string[]) => CommandLine): Side {
  return {
    title: `${name}, default with its report`,
    command: (args, run) => [
      'env',
      `TONGUES_CACHE=${scratchPath(`${name} cache ${run}`)}`,
      ...program(...args, '--out', scratchPath(`${name} run ${run}`)),
    ],
  };
}

function compare(path: string, flags: SideBySideFlags): Promise<void> {
  const { earlier } = flags;
  const before = earlier ? [readmeSide('earlier release', (...args) => earlierTongues(earlier, ...args))] : [];
  return crossValidateSideBySide(path, [readmeSide('tongues', tongues), presetSide('lexical'), ...before], flags);
}

export const headline: Command = new Command('headline')
  .description("the README's evaluate command, from a cold cache, beside lexical and scikit-learn on the same folds")
  .argument('<corpus>')
  .addOption(peersOption(['pipeline', 'expert']))
  .action(compare);

addSideBySideOptions(headline);
