// Tests that only check a verdict. Each page is recorded once in Chromium, and then judged in Node.
import { expect, test } from 'vitest';
import { hashOf } from '../../src/common/hash';
import { treatmentOf } from '../../src/engine/calm/policy';
import type { NoiseRole } from '../../src/engine/calm/roles';
import { NO_ATTENTION } from '../../src/engine/guards';
import { analyseTree, Judge } from '../../src/engine/judge';
import { shippedModel } from '../../src/engine/model/shipped';
import { contains, textOf } from '../../src/engine/snapshot/snapshot';
import { CALM_MODEL } from '../../src/engine/testing/calm-model';
import type { RenderedPage } from '../../tools/data/capture-in-page';
import type { DataPage } from '../../tools/data/datasets';
import { renderAll } from '../../tools/data/rendered-pages';
import { GO, KEEP, LEVELS } from '../hard-cases/site';

type Level = (typeof LEVELS)[number];

const NO_FOCUS_HISTORY = {
  marksElsewhere: [],
  hidden: [],
  kept: [],
  pictures: [],
  loadingPictures: [],
  isSaving: false,
};
const pages: DataPage[] = [];
let recording: ReturnType<typeof renderAll> | undefined;

function verdictsOf({ tokens, meta, measurements }: RenderedPage, level: Level) {
  const focus = level === 'focus' ? NO_FOCUS_HISTORY : null;
  const brief = {
    attention: NO_ATTENTION,
    documentWords: 0,
    mayBeApp: false,
    followsClick: false,
    wasHidden: false,
    spared: [],
    focus,
  };
  const judge = new Judge({ tokens, ancestors: [] }, meta, brief, {
    calm: CALM_MODEL,
    model: shippedModel,
  });
  while (judge.takeQuestions()) judge.addMeasurements(measurements);
  const judgement = judge.conclude();
  return { ...judgement, verdicts: [...judgement.verdicts, ...(judgement.focus?.verdicts ?? [])] };
}

/** A block is marked `keep`, `go`, or with its role. With `isExact`, whatever is unmarked must stay too. */
function faultsOf(rendered: RenderedPage, level: Level, isExact: boolean) {
  const page = analyseTree({ tokens: rendered.tokens, ancestors: [] }, rendered.meta);
  const { verdicts, backdrops } = verdictsOf(rendered, level);
  const name = (node: number) =>
    `<${page.tag[node]} ${page.names[node]}> ${textOf(page, node, 50)}`;
  const overlap = (a: number, b: number) => contains(page, a, b) || contains(page, b, a);
  const shows = (node: number) =>
    page.words[node] + page.media[node] + page.fields[node] + page.links[node];
  const faults = rendered.expected.flatMap(([node, role]) => {
    const touching = verdicts.filter((own) => overlap(own.node, node));
    if (role === 'keep') return touching.map((own) => `lost: ${name(own.node)}`);
    if (backdrops.includes(node) && verdicts.length > 0) return [];
    if (!touching.some((own) => shows(own.node) >= shows(node))) return `left: ${name(node)}`;
    if (role === 'go') return [];
    const { category } = touching[0];
    const allowed = [true, false].map((floats) => treatmentOf(role as NoiseRole, floats).category);
    return allowed.includes(category) ? [] : `${category}, not ${role}: ${name(node)}`;
  });
  const unmarked = verdicts.filter(
    (own) =>
      !rendered.expected.some(
        ([node]) =>
          contains(page, node, own.node) ||
          (contains(page, own.node, node) && page.words[own.node] === page.words[node]),
      ),
  );
  return [...faults, ...(isExact ? unmarked.map((own) => `lost: ${name(own.node)}`) : [])];
}

export function testVerdict(name: string, page: DataPage, level: Level, isExact: boolean) {
  pages.push(page);
  test(`${name} (${level})`, async () => {
    const rendered = (await (recording ??= renderAll([...new Set(pages)])))(page);
    expect(isExact || rendered.expected.length > 0, 'the page has marks').toBe(true);
    expect(faultsOf(rendered, level, isExact)).toEqual([]);
  }, 300_000);
}

/** One test for each page and level: what is marked `GO` is hidden, and what is marked `KEEP` is untouched. */
export function testPages(marked: Record<string, string>, levels: readonly Level[] = LEVELS) {
  for (const [name, source] of Object.entries(marked)) {
    const html = source
      .replaceAll(GO, 'data-expected="go"')
      .replaceAll(KEEP, 'data-expected="keep"');
    const page = {
      id: `test ${hashOf(html)}`,
      url: 'https://news.example/story',
      group: 'written',
      html: () => html,
    };
    for (const level of levels) testVerdict(name, page, level, false);
  }
}
