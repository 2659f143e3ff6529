import { isThirdParty } from '../signals/addresses';
import { Hint, hintsOf, nameTokens } from '../signals/names';
import type { Page } from '../signals/page';
import { findIn } from '../snapshot/snapshot';
import type { Ancestor } from '../snapshot/tokens';
import { Trait } from '../snapshot/traits';
import type { Contents, Description } from './description';
import { excerptOf } from './excerpt';
import { PLACE_LEVELS, placeOf } from './fingerprint';
import { sketchOf } from './sketch';

const NOISE_NAMES = Hint.MaybeAd | Hint.Ad | Hint.Sponsored | Hint.Consent | Hint.Newsletter;

function lineageOf(page: Page, node: number, ancestors: Ancestor[]): Ancestor[] {
  const lineage: Ancestor[] = [];
  for (let up = node; up >= 0 && lineage.length < PLACE_LEVELS; up = page.parent[up])
    lineage.push({ tag: page.tag[up], names: `${page.classes[up]} ${page.id[up]}` });
  return [...lineage, ...ancestors];
}

function noiseNamesOf(page: Page, node: number): string[] {
  const names = `${page.classes[node]} ${page.id[node]}`
    .split(/\s+/)
    .filter((name) => hintsOf(nameTokens(name)) & NOISE_NAMES);
  return page.traits[node] & Trait.AdAttribute ? [...names, page.purpose[node]] : names;
}

export function describe(page: Page, node: number, ancestors: Ancestor[]): Description {
  return {
    excerpt: excerptOf(page, node),
    elements: page.end[node] - node,
    words: Math.round(page.words[node]),
    sketch: sketchOf(page, node),
    isNamed: ((page.hints[node] & NOISE_NAMES) | (page.traits[node] & Trait.AdAttribute)) !== 0,
    noiseNames: noiseNamesOf(page, node),
    place: placeOf(lineageOf(page, node, ancestors)),
  };
}

export function describeContents(page: Page, ancestors: Ancestor[]): Contents {
  return {
    ...describe(page, 0, ancestors),
    isClosed: (page.traits[0] & Trait.Concealed) !== 0,
    hasForeignPart: findIn(page, 0, (node) => isThirdParty(page, node)) >= 0,
  };
}
