import { hashOf } from '../../../src/common/hash';
import { activationsOf, probabilityFrom } from '../../../src/engine/pixels/mlp';
import { FIVE_SETS_LENGTH } from '../../../src/engine/pixels/pixel-map';
import { wordsInTiles } from '../../../src/engine/pixels/text-picture';
import { scoreTokens } from '../../data/score';
import { SCRIPT_NAMES, type Example } from '../../pixels/examples';
import { fitMlp } from '../../pixels/fit-mlp';
import { figure, printTable } from '../table';

type Learner = (training: Example[]) => (example: Example) => boolean;

const wholePicture: Learner = (training) => {
  const rows = training.map(({ fiveSets, kind }) => ({
    attributes: fiveSets,
    isText: kind === 'text',
  }));
  const mlp = fitMlp(rows, FIVE_SETS_LENGTH);
  return ({ fiveSets }) => probabilityFrom(mlp, activationsOf(mlp, fiveSets)) >= 0.5;
};

function byTiles(width?: number): Learner {
  return (training) => {
    const rows = training.flatMap((example) => example.rows);
    const mlp = fitMlp(rows, width ?? rows[0].attributes.length);
    return ({ tiles }) => tiles.some((own) => wordsInTiles(own, mlp) > 0);
  };
}

const LEARNERS: Record<string, Learner> = {
  'Five sets, of the whole picture': wholePicture,
  'Five sets, of each tile': byTiles(FIVE_SETS_LENGTH),
  'With the finer attributes': byTiles(),
};

/** A fold is one script, with all its fonts, and a share of the sites. */
function foldOf({ group }: Example): number {
  const script = SCRIPT_NAMES.findIndex((name) => name === group);
  return script >= 0 ? script : (hashOf(group) >> 8) % SCRIPT_NAMES.length;
}

export function printTextScores(examples: Example[]): void {
  const tested = examples.filter(({ kind }) => kind !== 'extra');
  const texts = tested.filter(({ kind }) => kind === 'text');
  const idsOf = (some: Example[]): string[] => some.map((own) => String(tested.indexOf(own)));
  const rows = Object.entries(LEARNERS).map(([name, learn]) => {
    const judges = SCRIPT_NAMES.map((_, fold) =>
      learn(examples.filter((own) => foldOf(own) !== fold)),
    );
    const found = tested.filter((example) => judges[foldOf(example)](example));
    const { precision, recall, f1 } = scoreTokens(idsOf(found), idsOf(texts));
    const recalls = SCRIPT_NAMES.map(
      (script) =>
        scoreTokens(idsOf(found), idsOf(texts.filter(({ group }) => group === script))).recall,
    );
    return [name, ...[precision, recall, f1, ...recalls].map((value) => figure(value))];
  });
  printTable(
    `${texts.length} synthetic pictures of text against ${tested.length - texts.length} from styled, with script, fonts and site held out; then recall by script`,
    ['Attributes', 'Precision', 'Recall', 'F1', ...SCRIPT_NAMES],
    rows,
  );
}
