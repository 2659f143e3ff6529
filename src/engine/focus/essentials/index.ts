import { findExpanders, findMainActions } from './actions';
import { findClosingGalleries, findClosingMaps, findSources } from './appendices';
import { findBuyBox, findPrices } from './buy-box';
import { findEditors } from './editors';
import { findContactDetails, findFacts } from './facts';
import { findFormControls, findForms } from './forms';
import { findOpening, findTitles } from './head';
import { findEmbedPrompts, findGateNotices, findNotices } from './notices';
import { findOnward } from './onward';
import { findContentPictures, findLeadPicture } from './pictures';
import { findAnswers, findPosts, findReplies } from './posts';
import { findRecipe } from './recipe';
import { findRecords } from './records';
import { findFootnotes, findRichContent } from './rich-content';
import type { Surroundings } from './surroundings';
import { findTabSets } from './tabs';

export type Essentials = Record<string, (around: Surroundings) => number[]>;

/** What a reader needs although it is not running text, and though the model's labels often omit it. */
export const ESSENTIALS: Essentials = {
  titles: findTitles,
  opening: findOpening,
  leadPicture: findLeadPicture,
  pictures: findContentPictures,
  richContent: findRichContent,
  footnotes: findFootnotes,
  sources: findSources,
  closingGalleries: findClosingGalleries,
  closingMaps: findClosingMaps,
  records: findRecords,
  posts: findPosts,
  replies: findReplies,
  answers: findAnswers,
  recipe: findRecipe,
  prices: findPrices,
  buyBox: findBuyBox,
  mainActions: findMainActions,
  contactDetails: findContactDetails,
  facts: findFacts,
  expanders: findExpanders,
  forms: findForms,
  formControls: findFormControls,
  editors: findEditors,
  tabSets: findTabSets,
  onward: findOnward,
  notices: findNotices,
  gateNotices: findGateNotices,
  embedPrompts: findEmbedPrompts,
};
