import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusingStates, type Switch } from './switches';

function statesOf(names: string[], state: Partial<Switch> = {}, intro = ''): boolean[] | null {
  const switches = names.map((name) => ({
    texts: name.split('|'),
    isOn: true,
    isLocked: false,
    ...state,
  }));
  return refusingStates(switches, [intro, ...switches.flatMap(({ texts }) => texts)]);
}

const ALLOWING = [
  'Advertising cookies. You can opt out at any time.',
  'Marketing: required for personalised ads',
  'Required for personalised ads',
  'Non-essential cookies',
  'Legitimate interest',
  'Off|Analytics|These count visits.',
  'Visit counter|Purpose: Analytics',
  'Enable or disable all services',
  'Functional',
  'Marketingcookies',
  'Nicht notwendige Cookies',
  'Mesure d’audience',
  'Cookies de publicidad',
  'Аналитические файлы cookie',
  '広告Cookie',
];
const REFUSING = [
  'Do not sell or share my personal information',
  'Opt out of targeted advertising',
  'Object to legitimate interest',
];
const UNCLEAR = [
  '',
  'Hide personalised ads',
  'Switch off ads',
  'No tracking',
  'Essential cookies only',
  'Keep my data private',
  'Marketing (opt-out)',
  'Advertising. Tick to opt out.',
  'Do not opt out',
  'Werbefrei',
  'Werbung aus',
  'Nesdílet mé údaje',
  '広告を表示しない',
];

test.each(ALLOWING)('"%s" refuses when off', (name) => {
  for (const isOn of [true, false]) expect(statesOf([name], { isOn })).toEqual([false]);
});

test.each(REFUSING)('"%s" refuses when on', (name) => {
  for (const isOn of [true, false]) expect(statesOf([name], { isOn })).toEqual([true]);
});

test.each(UNCLEAR)('"%s" is not understood, wherever it stands among others', (name) => {
  const others = fc.array(fc.constantFrom(...ALLOWING, ...REFUSING), { maxLength: 3 });
  fc.assert(
    fc.property(others, others, fc.boolean(), (before, after, isOn) => {
      expect(statesOf([...before, name, ...after], { isOn })).toBeNull();
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('each kind of switch gets its own state', () => {
  expect(statesOf(['Strictly necessary', 'Statistics', REFUSING[0]])).toEqual([true, false, true]);
});

test.each<[string, boolean, boolean]>([
  ['Essential website cookies', true, true],
  ['Functional', true, true],
  ['Marketing', false, true],
  ['Marketing: required for personalised ads', true, false],
  ['Acme Ltd', true, false],
  [REFUSING[0], false, false],
])('a locked "%s" that is on: %s, can be saved: %s', (name, isOn, canSave) => {
  const switches = [
    { texts: [name], isOn, isLocked: true },
    { texts: ['Statistics'], isOn: false, isLocked: false },
  ];
  expect(refusingStates(switches, []) !== null).toBe(canSave);
});

test.each([
  ['Advertising', 'Tick what you want to block.'],
  ['Advertising', 'I would like to opt out of:'],
  ['Advertising', 'Wählen Sie, was Sie ablehnen möchten.'],
  ['Advertising', 'Some partners rely on legitimate interest.'],
  [REFUSING[0], 'Switch it off to opt out.'],
  [REFUSING[0], 'Slide to the left to keep your data with us.'],
  [REFUSING[0], 'Use the toggle to opt out.'],
  [`${REFUSING[0]}|Sharing permitted`, ''],
  ['Advertising', 'A ticked box keeps that kind away.'],
  ['Advertising', 'Green stands for protection.'],
  ['Advertising', 'Untick to enable ads.'],
  ['Advertising', 'Ein grüner Schalter schützt Sie.'],
  ['Necessary', ''],
])('"%s" is not saved under "%s"', (name, intro) => {
  expect(statesOf([name], {}, intro)).toBeNull();
});

test.each([
  ['Advertising', 'You can untick the boxes to opt out.', false],
  ['Advertising', 'Some keep you signed in, and cannot be switched off.', false],
  ['Advertising', 'You have the right to complain.', false],
  [REFUSING[0], 'Check the box below to opt out.', true],
])('"%s" is understood under "%s"', (name, intro, state) => {
  expect(statesOf([name], {}, intro)).toEqual([state]);
});

test('an unlocked "necessary" that also serves a purpose is not saved on', () => {
  expect(statesOf(['Necessary|These also help our advertisers.', 'Statistics'])).toBeNull();
});
