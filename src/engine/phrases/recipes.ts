// How the headings of a recipe begin, matched against lower-cased text.
import { patternsIn } from './join';
import { recipes } from './languages';

const any = patternsIn(recipes);

export const INGREDIENTS = new RegExp(`^\\W*(?:the )?${any('INGREDIENTS')}`);

export const METHOD = new RegExp(`^\\W*(?:the )?${any('METHOD')}`);
