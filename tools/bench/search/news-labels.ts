/**
 * The pages of `wcxb/dev` that are news: a news outlet's or a press office's report of a recent
 * event or finding, and not a guide, review, ranking or opinion. Model-labelled, from the host and
 * title of each page of type `article`.
 */
export const NEWS_PAGES = new Set(
  `0031 0078 0119 0153 0161 0174 0221 0279 0385 0386 0387 0392 0395 0396 0401 0405 0421 0456 0457
   0459 0462 0475 0480 4557 4560`.split(/\s+/),
);
