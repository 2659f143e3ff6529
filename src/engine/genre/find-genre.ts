import { findTitle } from '../focus/title';
import { readWording } from '../model/wording';
import { segment } from '../segment/structure';
import type { Page } from '../signals/page';
import { classifyGenre, likeliestGenre, type GenreModel } from './classify';
import { gatherGenreEvidence } from './evidence';
import type { Genre } from './genre';

/** The genre alone, as Focus would find it, with no scores and no plan. */
export function findGenre(page: Page, model: GenreModel): Genre {
  const structure = segment(page);
  const wording = readWording(page, structure.leaves);
  const evidence = gatherGenreEvidence(page, structure, wording, findTitle(page));
  return likeliestGenre(classifyGenre(evidence, model));
}
