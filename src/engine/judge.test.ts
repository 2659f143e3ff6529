import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_ATTENTION } from './guards';
import { Judge } from './judge';
import type { Brief } from './judgement';
import { shippedModel } from './model/shipped';
import { CLOSE, OPEN, TEXT, type Tokens } from './snapshot/tokens';
import { CALM_MODEL } from './testing/calm-model';
import { generatedBody } from './testing/generated-pages';
import { h, judgeCalm, pageOf, prose, type Tree } from './testing/tree';

function tokensOf(tree: Tree | string): Tokens {
  if (typeof tree === 'string') return [TEXT, tree];
  const { names, address, purpose } = tree.props;
  const attributes = Object.entries({ class: names, src: address, type: purpose?.split('=')[1] });
  return [
    OPEN,
    tree.tag,
    ...attributes.flatMap(([name, value]) => (value ? [name, value] : [])),
    ...tree.children.flatMap(tokensOf),
    CLOSE,
  ];
}

/** Plays the page's part. */
function judge(body: Tree[], brief: Partial<Brief> = {}) {
  const { page, layout } = pageOf(body);
  const tree = { tokens: tokensOf(h('html', {}, h('body', {}, ...body))), ancestors: [] };
  const whole = {
    attention: NO_ATTENTION,
    documentWords: 0,
    mayBeApp: false,
    followsClick: false,
    wasHidden: false,
    spared: [],
    focus: null,
    ...brief,
  };
  const own = new Judge(tree, page.meta, whole, { calm: CALM_MODEL, model: shippedModel });
  let rounds = 0;
  for (let questions; (questions = own.takeQuestions()); rounds++) {
    const fixed = questions.sweep.filter((node) => layout.isFixed(node));
    own.addMeasurements({
      viewport: layout.viewport,
      scroll: layout.scroll,
      boxes: [...fixed, ...questions.boxes].map((node) => {
        const { x, y, width, height } = layout.box(node)!;
        return [node, x, y, width, height];
      }),
      paints: [...fixed, ...questions.paints].map((node) => [node, layout.paint(node)]),
      decorations: questions.decorations.map((node) => [node, layout.decoration(node)]),
    });
  }
  return { ...own.conclude(), rounds };
}

test('asking for measurements gives the verdicts that the whole layout would, nearly always in one round', () => {
  const counts = { verdicts: 0, extraRounds: 0 };
  fc.assert(
    fc.property(generatedBody, (body) => {
      const { verdicts, rounds } = judge(body);
      expect(verdicts).toMatchObject(judgeCalm(pageOf(body)).verdicts);
      counts.verdicts += verdicts.length;
      counts.extraRounds += rounds - 1;
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(counts.verdicts).toBeGreaterThan(100);
  expect(counts.extraRounds).toBeLessThan(20);
});

test('Focus leaves what the user has switched off in Calm', () => {
  const ad = h('iframe', {
    address: 'https://cdn.other.example/1',
    box: { width: 300, height: 250 },
  });
  const links = ['Home', 'News', 'Sport'].map((name) => h('a', { address: `/${name}` }, name));
  const body = [
    h('article', {}, h('h1', {}, 'The tide'), prose(9), prose(9)),
    h('aside', {}, ...links, ad),
  ];
  const focus = {
    marksElsewhere: [],
    hidden: [],
    kept: [],
    pictures: [],
    loadingPictures: [],
    isSaving: false,
  };
  const hidden = (brief: Partial<Brief>) =>
    judge(body, { focus, ...brief }).focus!.verdicts!.map(({ category }) => category);
  expect(hidden({})).toContain('sidebar');
  expect(hidden({ spared: ['ad'] })).not.toContain('sidebar');
});
