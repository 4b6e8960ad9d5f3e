import type { Sentence, Tree } from '@tongues/core';
import type { Pipeline } from '@tongues/parser';
import { bestChoice, PhraseParser, STEP, STEPS } from '@tongues/parser/internals';
import { byFrequency, type Course, explores, placesOf } from './course.ts';
import { roughenSpelling } from './distortions.ts';
import { type Phrase, phrasesOf } from './phrases.ts';

/** Phrases over the same words become one, with a chain of labels. */
function chainsOf(tree: Tree): Phrase[] {
  const chains: Phrase[] = [];
  for (const phrase of phrasesOf(tree)) {
    const last = chains.at(-1);
    if (last?.start === phrase.start && last.end === phrase.end) last.label = `${phrase.label} ${last.label}`;
    else chains.push(phrase);
  }
  return chains;
}

/** The step towards the smallest gold phrase that is still in reach: the dynamic oracle of Cross and Huang (2016). */
export function rightStep({ stack }: PhraseParser, gold: readonly Phrase[]): number {
  const top = stack[stack.length - 1];
  const goal = gold.find(
    ({ start, end }) =>
      start <= top.start &&
      end >= top.end &&
      end - start > top.end - top.start &&
      stack.some((span) => span.start === start),
  );
  // Where both would do, joining first makes one order of steps to learn.
  return goal?.start === top.start ? STEP.SHIFT : STEP.JOIN;
}

/** `earlier` holds the tagger, and the dependency parser if there is one. */
export function phraseCourse(sentences: readonly Sentence[], earlier: Pipeline): Course {
  const golds = new Map(sentences.map((sentence) => [sentence, chainsOf(sentence.tree as Tree)]));
  const labels = ['', ...byFrequency([...golds.values()].flat().map(({ label }) => label))];
  const places = placesOf(labels);
  const parser = new PhraseParser(earlier.sheet, labels);
  return {
    labels,
    choices: parser.choices,
    sentences,
    teach(sentence, learner, random) {
      const choose = (from: number, to: number, right: number): number => {
        parser.describe(learner.view, from === STEPS);
        learner.read(earlier.sheet);
        const chosen = bestChoice(learner.score(from, to), from, to);
        learner.teach(from, to, (choice) => choice === right);
        learner.update();
        return explores(learner, random) ? chosen : right;
      };
      const gold = golds.get(sentence) as Phrase[];
      earlier.tag(roughenSpelling(sentence.tokens, random));
      const tags = sentence.tokens.map(({ penn = '' }) => penn);
      parser.start(tags, earlier.findHeads());
      while (!parser.isDone()) {
        parser.take(parser.forcedStep() ?? choose(0, STEPS, rightStep(parser, gold)));
        const top = parser.stack[parser.stack.length - 1];
        const chain = gold.find(({ start, end }) => start === top.start && end === top.end)?.label;
        parser.label(choose(STEPS, parser.choices, STEPS + (places.get(chain) ?? 0)) - STEPS);
      }
    },
  };
}
