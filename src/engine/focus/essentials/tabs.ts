import { climb, type Page } from '../../signals/page';
import { contains } from '../../snapshot/snapshot';
import { Trait } from '../../snapshot/traits';
import { outermost, type Surroundings } from './surroundings';

const TABS = /(?:^|[\s_-])tab(?:s|list|bar|strip)(?:$|[\s_-])/i;
const PANEL = /tab[\w-]{0,2}?(?:pane|content)/i;
const MAX_TABS = 10;
const MAX_STRIP_WORDS = 40;

function isStrip(page: Page, node: number): boolean {
  if (page.words[node] > MAX_STRIP_WORDS || page.end[node] - node < 3) return false;
  if (page.role[node] === 'tablist') return true;
  if (!TABS.test(page.names[node])) return false;
  const links = outermost(page, node, (part) => (page.traits[part] & Trait.Link) !== 0);
  return links.every((link) => /^(?:#|javascript:|$)/.test(page.address[link]));
}

/** Panels that say what they are, under a strip that does not. */
function stripsOverPanels(page: Page, root: number): number[] {
  return outermost(page, root, (node) => page.role[node] === 'tabpanel').flatMap((panel) => {
    const set = climb(page, panel, (up) => page.runFrom[panel] - page.runFrom[up] <= MAX_TABS);
    const strip = climb(
      page,
      page.runParent[page.runFrom[panel] - 1] ?? 0,
      (up) => page.end[up] <= panel,
    );
    const isInSet = page.runFrom[set] < page.runFrom[panel] && page.role[strip] !== 'tabpanel';
    return isInSet && page.words[strip] <= MAX_STRIP_WORDS && strip !== 0 ? strip : [];
  });
}

/** A strip of tabs over content, with all its panels: a tab must not open onto nothing. */
export function findTabSets({ page, content }: Surroundings): number[] {
  const named = outermost(page, content.surroundings, (node) => isStrip(page, node));
  const strips = named.length > 0 ? named : stripsOverPanels(page, content.surroundings);
  return strips.flatMap((strip) => {
    const set = page.parent[climb(page, strip, (up) => page.words[up] === page.words[strip])];
    const isInText = page.runFrom[strip] >= content.runFrom && page.runFrom[strip] < content.runTo;
    const holdsText = content.words[page.parent[set]] > content.total / 2 && strip > content.title;
    if (!(isInText || (holdsText && page.runFrom[strip] === content.runTo)) || content.framed[set])
      return [];
    const targets = new Set(page.address.slice(strip, page.end[strip]));
    const isPanel = (node: number): boolean =>
      node > strip &&
      !contains(page, strip, node) &&
      (page.role[node] === 'tabpanel' ||
        (page.id[node] !== '' && targets.has(`#${page.id[node]}`)) ||
        PANEL.test(page.classes[node]));
    // A panel with content is safe, and may lose its toolbars.
    const panels = outermost(page, set, isPanel).filter(
      (node) => content.words[node] < page.words[node] / 2,
    );
    return [strip, ...panels];
  });
}
