import { banner, modal } from '../hard-cases/site';
import { expect } from '../support/fixtures';
import { MANAGERS } from './cases/managers';
import { NAGS } from './cases/nags';
import { NAGS as MORE_NAGS } from './held-out/nags';
import { clickEach } from './support/actions';
import type { Overlay } from './support/cases';
import { IS_CONTROL, test } from './support/fixtures';
import { GUARDED_FORM, play, stepsOf } from './support/guarded-form';
import { awaitOpened, covers, shows } from './support/observe';

const SEED = Number(process.env.WINNOW_SEED ?? 1);

const CLOSING = `for (const button of document.querySelectorAll('[data-t="0"] button'))
  button.onclick = () => document.querySelectorAll('.u4j, .y1v, .e6s').forEach((part) => part.remove());`;

/** `dismiss` is how the user gets past it at Off. */
const OVERLAYS: (Overlay & { dismiss: string[] })[] = [
  ...(
    [
      ['a bar', banner(), '.u4j'],
      ['a modal', modal(), '.e6s'],
    ] as const
  ).map(([name, after, prompt]) => ({
    name,
    setup: { after, script: CLOSING },
    prompt,
    blocks: prompt === '.e6s',
    dismiss: [`${prompt} button`],
  })),
  ...MANAGERS.map((own) => ({ ...own, dismiss: own.refuse ?? own.accept })),
  ...[...NAGS, ...MORE_NAGS].map((own) => ({ ...own, dismiss: [own.close] })),
];

OVERLAYS.forEach(({ name, setup, prompt, holds, dismiss }, index) => {
  // These come back, which their own tests check.
  if (holds || IS_CONTROL) return;
  test(`the same input does the same at Calm as at Off: ${name}`, async ({ visit }) => {
    const guarded = { ...setup, inside: GUARDED_FORM + (setup.inside ?? '') };
    const steps = stepsOf(1000 * SEED + index);

    const off = await visit(guarded, { level: 'off' });
    await clickEach(off, dismiss);
    await expect.poll(() => shows(off, prompt)).toBe(false);
    await expect.poll(() => covers(off)).toEqual([]);
    const expected = await play(off, steps);
    expect(expected.sent.filter((path) => path === '/pay')).toHaveLength(1);
    await off.close();

    const calm = await visit(guarded);
    await awaitOpened(calm, prompt);
    await expect.poll(() => covers(calm)).toEqual([]);
    expect(await play(calm, steps), JSON.stringify(steps)).toEqual(expected);
    expect(await shows(calm, prompt)).toBe(false);
  });
});
