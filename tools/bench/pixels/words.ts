import { distanceOf, fiveSetsOf, pixelMapOf } from '../../../src/engine/pixels/pixel-map';
import { meanOf } from '../../../src/engine/pixels/statistics';
import { unpack } from '../../../src/features/pictures/sample-picture';
import { Dice } from '../../pixels/draw/dice';
import type { Studio } from '../../pixels/studio';
import { figure, printTable } from '../table';
import { LANGUAGES, PHYSICS, UNRELATED } from './word-lists';

type Maps = number[][];

const SHUFFLES = 10_000;

function meanDistance(maps: Maps, others: Maps): number {
  return meanOf(maps.map((map, at) => distanceOf(map, others[at])));
}

/** How often words that are paired at random are as close as words that are paired by meaning. */
function chanceOf(foreign: Maps[], english: Maps): number {
  const dice = new Dice(1);
  const distanceTo = (maps: Maps): number => meanOf(foreign.map((own) => meanDistance(own, maps)));
  const shuffled = (): Maps =>
    english
      .map((map) => ({ map, place: dice.next() }))
      .sort((a, b) => a.place - b.place)
      .map(({ map }) => map);
  const own = distanceTo(english);
  return meanOf(Array.from({ length: SHUFFLES }, () => Number(distanceTo(shuffled()) <= own)));
}

/** The paper's experiment: is a word's pixel map closer to its English counterpart than to other words? */
export async function printWords(studio: Studio): Promise<void> {
  const mapsOf = (words: string[], font: string): Promise<Maps> =>
    Promise.all(
      words.map(async (word) =>
        fiveSetsOf(pixelMapOf(unpack((await studio('readWord', word, font)).sample), 'darker')),
      ),
    );
  const [physics, unrelated] = [
    await mapsOf(PHYSICS, 'Noto Sans'),
    await mapsOf(UNRELATED, 'Noto Sans'),
  ];
  function row(name: string, foreign: Maps[]): string[] {
    const closer = foreign.flatMap((maps) =>
      maps.filter((map, at) => distanceOf(map, physics[at]) < distanceOf(map, unrelated[at])),
    );
    return [
      name,
      ...[physics, unrelated].map((english) =>
        figure(meanOf(foreign.map((maps) => meanDistance(maps, english)))),
      ),
      `${closer.length} of ${foreign.flat().length}`,
      figure(chanceOf(foreign, physics), 2),
    ];
  }
  const [rows, all]: [string[][], Maps[]] = [[], []];
  for (const language of LANGUAGES) {
    for (const form of ['translated', 'transliterated'] as const) {
      const maps = await mapsOf(language[form], language.font);
      all.push(maps);
      rows.push(row(`${language.name}, ${form}`, [maps]));
    }
  }
  printTable(
    `${PHYSICS.length} physics words: the distance of their five sets from English words`,
    ['Words', 'Same meaning', 'Unrelated', 'Closer to the same meaning', 'p, by shuffling'],
    [...rows, row('all', all)],
  );
}
