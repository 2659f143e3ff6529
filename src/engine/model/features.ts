import { GENRES } from '../genre/genre';
import { Hint } from '../signals/names';
import { contains } from '../snapshot/snapshot';
import { Trait } from '../snapshot/traits';
import { traceAncestry } from './ancestry';
import { ofCount, ofShare, ofSigned } from './bytes';
import { CONTAINER_FEATURES, describeContainers } from './container-features';
import type { Opinions } from './opinions';
import { describePassages, PASSAGE_FEATURES } from './passages';
import type { Reading } from './reading';
import { readSequence } from './sequence';
import { describeShapes, SHAPE_FEATURES } from './shape';

/** Raise it with any change to what a feature means, here or upstream, and train again. */
export const FEATURE_VERSION = 2;

const TRAITS_ABOVE = [
  'Heading',
  'Paragraph',
  'Button',
  'Field',
  'Table',
  'Code',
  'Figure',
  'Dialog',
] as const;
const LANDMARKS_ABOVE = ['Header', 'Navigation', 'Sidebar', 'Footer', 'Content'] as const;
const HINTS_ABOVE = [
  'Header',
  'Navigation',
  'Sidebar',
  'Footer',
  'Related',
  'Comments',
  'Overlay',
  'Caption',
  'Share',
  'Newsletter',
  'Author',
  'Price',
] as const;
const CONTAINERS = ['parent', 'grandparent', 'record', 'section', 'branch'];
const WINDOW = 5;

/** `group:name`, in the order in which `write` fills a row. */
export function featureNames(): string[] {
  return [
    ...GENRES.map((genre) => `genre:${genre}`),
    'density:pageWords',
    'density:pageLinkDensity',
    'density:pageProse',
    'both:pageMean',
    'both:pageContent',
    'semantics:pageHasMain',
    'position:coreShare',
    'density:words',
    'density:linkDensity',
    'density:stops',
    'density:elements',
    'density:media',
    'semantics:listItem',
    'semantics:linkKind',
    'names:own',
    'words:own',
    'both:own',
    'heuristics:own',
    'density:blockWords',
    'density:blockLinkDensity',
    'both:blockMean',
    'topic:titleOverlap',
    'topic:echoes',
    'position:words',
    'position:content',
    'position:prose',
    'position:fromTitle',
    'position:contentFromTitle',
    'position:linksFromTitle',
    'position:depthFromCore',
    'position:titleAncestorShare',
    'position:titleAncestorContent',
    'position:coreAncestorShare',
    'position:sideOfCore',
    'position:inSection',
    'repetition:pathCount',
    'repetition:pathShare',
    'repetition:pathLength',
    'both:pathMean',
    'both:pathShare',
    'both:pathShareOfBest',
    'both:pathMeanOverBest',
    'both:ownOverPage',
    'position:fromBestPath',
    'topic:pathTitleOverlap',
    'repetition:textCount',
    'repetition:isRepeat',
    'repetition:inBestRegion',
    'repetition:recordRank',
    'words:heading',
    'both:heading',
    'position:fromHeading',
    ...['before', 'after'].flatMap((side) => [
      `density:${side}Words`,
      `both:${side}`,
      `density:${side}WindowWords`,
      `density:${side}WindowLinks`,
      `both:${side}Window`,
    ]),
    ...TRAITS_ABOVE.map((name) => `semantics:in${name}`),
    ...LANDMARKS_ABOVE.map((name) => `semantics:in${name}Landmark`),
    ...HINTS_ABOVE.map((name) => `semantics:named${name}`),
    ...CONTAINERS.flatMap((container) =>
      CONTAINER_FEATURES.map((feature) => `${feature}Of${container}`),
    ),
    ...SHAPE_FEATURES,
    ...PASSAGE_FEATURES,
  ];
}

export type FeatureWriter = (leaf: number) => Uint8Array;

/** Returns the function that gives a leaf's features, always in the same buffer. */
export function prepareFeatures(reading: Reading, opinions: Opinions): FeatureWriter {
  const { page, leaves, repetition, blockOf, heuristic, topic } = reading;
  const containers = describeContainers(reading, opinions);
  const ancestry = traceAncestry(reading, containers);
  const sequence = readSequence(reading, opinions, ancestry);
  const writeShape = describeShapes(reading);
  const writePassage = describePassages(reading, opinions, sequence);
  const { content, prose } = containers;
  const { larger, core } = ancestry;
  const { wordsBefore, contentBefore, proseBefore, linkWordsBefore, titleLeaf } = sequence;
  const total = page.words[0];
  const best = sequence.bestPath ?? { content: 0, words: 1, first: 0 };
  const bestMean = best.content / best.words;
  const traitBits = TRAITS_ABOVE.map((name) => Trait[name]);
  const landmarkBits = LANDMARKS_ABOVE.map((name) => Hint[name]);
  const hintBits = HINTS_ABOVE.map((name) => Hint[name]);

  const ofPage = [
    ...opinions.genres.map((probability) => ofShare(probability, 1) >> 4),
    ofCount(total) >> 3,
    ofShare(page.linkWords[0], total) >> 4,
    ofShare(prose[0], total) >> 4,
    ofShare(content[0], total) >> 4,
    ofCount(content[0]) >> 3,
    page.landmarksBelow[0] & Hint.Content ? 1 : 0,
    ofShare(page.words[core], total) >> 4,
  ];
  const row = new Uint8Array(256);
  row.set(ofPage);

  return (leaf) => {
    const node = leaves.node[leaf];
    const words = leaves.words[leaf];
    const textParent = page.runParent[page.runFrom[node]];
    let at = ofPage.length;
    row[at++] = ofCount(words);
    row[at++] = ofShare(leaves.linkWords[leaf], words);
    row[at++] = Math.min(255, leaves.stops[leaf]);
    row[at++] = Math.min(255, page.end[node] - node);
    row[at++] = Math.min(255, page.media[node]);
    row[at++] = page.tag[node] === 'li' ? 2 : page.tag[page.parent[node]] === 'li' ? 1 : 0;
    const address = page.address[textParent];
    row[at++] = address === '' ? 0 : address[0] === '#' ? 1 : 2;

    row[at++] = ofShare(opinions.byNames[leaf], 1);
    row[at++] = ofShare(opinions.byWords[leaf], 1);
    row[at++] = ofShare(opinions.byBoth[leaf], 1);
    row[at++] = ofShare(heuristic[leaf], 1);
    const block = blockOf[node];
    row[at++] = ofCount(page.words[block]);
    row[at++] = ofShare(page.linkWords[block], page.words[block]);
    row[at++] = ofShare(content[block], page.words[block]);
    row[at++] = ofShare(topic.titleOverlap[leaf], 1);
    row[at++] = topic.echoesDescription[leaf];

    row[at++] = ofShare(wordsBefore[leaf], total);
    row[at++] = ofShare(contentBefore[leaf], content[0]);
    row[at++] = ofShare(proseBefore[leaf], prose[0]);
    row[at++] = ofSigned(wordsBefore[leaf] - wordsBefore[titleLeaf]);
    row[at++] = ofSigned(contentBefore[leaf] - contentBefore[titleLeaf]);
    row[at++] = ofSigned(linkWordsBefore[leaf] - linkWordsBefore[titleLeaf]);
    row[at++] = ofSigned(page.depth[node] - page.depth[ancestry.withCore[node]]);
    row[at++] = ofShare(page.words[ancestry.withTitle[node]], total);
    row[at++] = ofShare(content[ancestry.withTitle[node]], content[0]);
    row[at++] = ofShare(content[ancestry.withCore[node]], content[0]);
    row[at++] = node < core ? 0 : node < page.end[core] ? 1 : 2;
    const section = ancestry.section[node];
    row[at++] = ofShare(node - section, page.end[section] - section);

    const path = sequence.samePath[leaf];
    const text = sequence.sameText[leaf];
    const record = ancestry.record[node];
    row[at++] = ofCount(path.count);
    row[at++] = ofShare(path.words, total);
    row[at++] = ofCount((4 * path.words) / path.count);
    row[at++] = ofShare(path.content, path.words);
    row[at++] = ofShare(path.content, content[0]);
    row[at++] = ofShare(path.content, best.content);
    row[at++] = ofShare(path.content, 2 * bestMean * path.words);
    row[at++] = ofSigned(200 * (opinions.byBoth[leaf] - content[0] / total));
    row[at++] = ofSigned(wordsBefore[leaf] - wordsBefore[best.first]);
    row[at++] = ofShare(3 * path.titleOverlap, path.words);
    row[at++] = Math.min(255, text.count);
    row[at++] = text.first === leaf ? 0 : 1;
    row[at++] = repetition.bestRegion >= 0 && contains(page, repetition.bestRegion, node) ? 1 : 0;
    row[at++] = ofCount(wordsBefore[leaf] - wordsBefore[path.first]);

    const heading = sequence.heading[leaf];
    row[at++] = heading < 0 ? 0 : ofShare(opinions.byWords[heading], 1);
    row[at++] = heading < 0 ? 0 : ofShare(opinions.byBoth[heading], 1);
    row[at++] = ofCount(leaf - heading);

    for (let side = 0; side < 2; side++) {
      const next = side === 0 ? leaf - 1 : leaf + 1;
      const exists = next >= 0 && next < leaves.count;
      const from = side === 0 ? Math.max(0, leaf - WINDOW) : leaf + 1;
      const to = side === 0 ? leaf : Math.min(leaves.count, leaf + 1 + WINDOW);
      const windowWords = wordsBefore[to] - wordsBefore[from];
      row[at++] = exists ? ofCount(leaves.words[next]) : 0;
      row[at++] = exists ? ofShare(opinions.byBoth[next], 1) : 0;
      row[at++] = ofCount(windowWords);
      row[at++] = ofShare(linkWordsBefore[to] - linkWordsBefore[from], windowWords);
      row[at++] = ofShare(contentBefore[to] - contentBefore[from], windowWords);
    }

    for (let bit = 0; bit < traitBits.length; bit++)
      row[at++] = page.traitsAbove[textParent] & traitBits[bit] ? 1 : 0;
    for (let bit = 0; bit < landmarkBits.length; bit++)
      row[at++] = page.landmarksAbove[node] & landmarkBits[bit] ? 1 : 0;
    for (let bit = 0; bit < hintBits.length; bit++)
      row[at++] = ancestry.hintsAbove[node] & hintBits[bit] ? 1 : 0;

    const width = CONTAINER_FEATURES.length;
    containers.write(larger[node], row, at);
    containers.write(larger[larger[node]], row, at + width);
    containers.write(record, row, at + 2 * width);
    containers.write(section, row, at + 3 * width);
    containers.write(ancestry.branch[node], row, at + 4 * width);
    at += CONTAINERS.length * width;

    writeShape(leaf, row, at);
    writePassage(leaf, row, at + SHAPE_FEATURES.length);
    return row;
  };
}
