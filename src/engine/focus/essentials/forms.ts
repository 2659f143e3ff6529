import { ABOUT_CONTACT, ABOUT_SIGNUP } from '../../phrases/blocks';
import { Hint } from '../../signals/names';
import { climb, type Page } from '../../signals/page';
import { contains, findIn } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { Subject } from './subject';
import { isProse, outermost, type Surroundings } from './surroundings';

/** A comment asks for a text, a name, an address and a site. */
const COMMENT_FIELDS = 4;
const MIN_FIELDS = 3;
const WORDS_PER_FIELD = 40;
const SITE_FRAME = Hint.Navigation | Hint.Footer;

function takesTyping(page: Page, node: number): boolean {
  return (
    (page.traits[node] & Trait.Field) !== 0 &&
    page.tag[node] !== 'select' &&
    !/type=(?:radio|range|search)/.test(page.purpose[node])
  );
}

/** Its `form`, or on a page that has none or one around everything, the box that holds its fields. */
function formOf({ page, content, rendered }: Surroundings, field: number): number {
  const form = climb(page, field, (_, child) => !(page.traits[child] & Trait.Form));
  const isOwn = !(page.landmarksBelow[form] & SITE_FRAME) && page.words[form] < page.words[0] / 2;
  if (page.traits[form] & Trait.Form && isOwn) return form;
  const lists = [...rendered.keys()].filter((node) => page.tag[node] === 'select');
  const optionWords = (box: number): number =>
    lists.reduce((sum, list) => sum + (contains(page, box, list) ? page.words[list] : 0), 0);
  return climb(
    page,
    field,
    (up) =>
      page.words[up] - optionWords(up) <= WORDS_PER_FIELD * page.fields[up] &&
      page.linkWords[up] <= page.words[up] / 4 &&
      !contains(page, up, content.title),
  );
}

/** Forms to fill in, such as an application. One after a text is for comments, unless it is long. */
export function findForms(around: Surroundings): number[] {
  const { page, content, rendered, genre } = around;
  const subject = new Subject(page);
  const isSubject = (node: number): boolean => subject.covers(node, ABOUT_SIGNUP, ABOUT_CONTACT);
  const counts = new Map<number, number>();
  let form = -1;
  for (const field of rendered.keys()) {
    if (!takesTyping(page, field) || (content.framed[field] && !isSubject(field))) continue;
    if (form < 0 || !contains(page, form, field)) form = formOf(around, field);
    counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  const isAside = isProse(genre) || genre === 'product' || genre === 'collection';
  return [...counts].flatMap(([own, fields]) => {
    const isInText = page.runFrom[own] >= content.runFrom && page.runFrom[own] < content.runTo;
    const isNeeded = isAside ? fields > COMMENT_FIELDS + 1 : fields >= MIN_FIELDS;
    const takesFile = findIn(page, own, (part) => page.purpose[part].includes('type=file')) >= 0;
    const isApplication = takesFile && genre !== 'forum' && !(page.hintsBelow[own] & Hint.Comments);
    return isNeeded || isApplication || (isInText && genre !== 'forum') || isSubject(own)
      ? own
      : [];
  });
}

/** Where a form holds the content, as a finder holds its results, its controls stay with that. */
export function findFormControls({ page, content, genre }: Surroundings): number[] {
  if (genre === 'forum') return [];
  const holdsContent = (node: number): boolean =>
    (page.traits[node] & Trait.Form) !== 0 && content.words[node] > 0;
  return outermost(page, 0, holdsContent).flatMap((form) => {
    const wrapsPage =
      page.hintsBelow[form] & Hint.Footer &&
      page.hintsBelow[form] & Hint.Navigation &&
      page.words[form] > 0.9 * page.words[0];
    const isControl = (node: number): boolean =>
      (page.traits[node] & (Trait.Field | Trait.Button)) !== 0 || page.tag[node] === 'label';
    return outermost(page, form, isControl).filter(
      (node) => !wrapsPage || (!content.framed[node] && contains(page, content.root, node)),
    );
  });
}
