import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderedParts } from './focus/rendered';
import { planFocus } from './focus/plan';
import { findGuards, NO_ATTENTION } from './guards';
import { predict } from './model/predict';
import { read } from './model/reading';
import { shippedModel } from './model/shipped';
import { segment } from './segment/structure';
import { contains } from './snapshot/snapshot';
import { generatedBody } from './testing/generated-pages';
import { judgeCalm, pageOf, type TestPage } from './testing/tree';

const RUNS = { seed: 20, numRuns: 300 };

function plans(context: TestPage) {
  const reading = read(context.page, segment(context.page));
  const calm = judgeCalm(context);
  return [
    calm.verdicts,
    planFocus(reading, predict(reading, shippedModel()), {
      guards: context.guards,
      dialogs: calm.dialogs,
      rendered: renderedParts(context),
      viewport: context.layout.viewport,
    }).verdicts ?? [],
  ];
}

test('a guarded element is never inside a hidden one', () => {
  let mattered = 0;
  fc.assert(
    fc.property(
      generatedBody,
      fc.nat(),
      fc.constantFrom('chosen', 'touched'),
      (body, pick, guard) => {
        const context = pageOf(body);
        const { page } = context;
        const guarded = pick % page.size;
        const passwords = page.purpose.flatMap((purpose, node) =>
          purpose.includes('password') ? node : [],
        );
        if (
          plans(context)
            .flat()
            .some(({ node }) => contains(page, node, guarded))
        )
          mattered++;
        const hidden = plans({
          ...context,
          guards: findGuards(page, { ...NO_ATTENTION, [guard]: [guarded] }),
        }).flat();
        expect(
          hidden.filter(({ node }) =>
            [guarded, ...passwords].some((kept) => contains(page, node, kept)),
          ),
        ).toEqual([]);
      },
    ),
    RUNS,
  );
  expect(mattered).toBeGreaterThan(20);
});

test('every verdict has a reason, spares the body, and lies outside the others of its level', () => {
  fc.assert(
    fc.property(generatedBody, (body) => {
      const context = pageOf(body);
      for (const verdicts of plans(context)) {
        verdicts.forEach(({ node, reasons }, index) => {
          expect(reasons).not.toEqual([]);
          expect(node).toBeGreaterThanOrEqual(
            index === 0 ? 2 : context.page.end[verdicts[index - 1].node],
          );
        });
      }
    }),
    RUNS,
  );
});
