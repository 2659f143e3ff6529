import { scoreByHeuristics } from '../focus/heuristics';
import { findTitle } from '../focus/title';
import { gatherGenreEvidence, type GenreEvidence } from '../genre/evidence';
import type { Structure } from '../segment/structure';
import type { Page } from '../signals/page';
import { readTopic, type Topic } from './topic';
import { readWording, type Wording } from './wording';

/** All that is known of a page before any learned weight is applied. It holds no geometry. */
export interface Reading extends Structure {
  page: Page;
  title: number;
  wording: Wording;
  topic: Topic;
  heuristic: Float32Array;
  genreEvidence: GenreEvidence;
}

export function read(page: Page, structure: Structure): Reading {
  const title = findTitle(page);
  const wording = readWording(page, structure.leaves);
  const topic = readTopic(page, wording);
  return {
    ...structure,
    page,
    title,
    wording,
    topic,
    heuristic: scoreByHeuristics(page, structure),
    genreEvidence: gatherGenreEvidence(page, structure, wording, title),
  };
}
