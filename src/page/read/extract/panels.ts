import { childElements, selectAll } from '../dom';
import { attributeOf, closest, hasTag, matches, textIn } from './nodes';

const CONTROLS =
  '[aria-expanded], [role="tab"], [data-toggle], [data-bs-toggle], button[aria-controls], button[class*="accordion" i], button[class*="faq" i], button[class*="collaps" i]';
const MENUS =
  'nav, [role="navigation"], [role="banner"], [role^="menu"], [role="listbox"], [role="combobox"], [role$="dialog"], dialog, [popover], [aria-haspopup]:not([aria-haspopup="false"])';
const MAX_WRAPPERS = 2;

/** The accordions and tab sets of a document. Their panels are content, though closed. */
export interface Panels {
  /** Each with its tab, if it has one. */
  panels: Map<Element, Element | null>;
  /** The buttons that ask an accordion's questions. */
  questions: Set<Element>;
  tabs: Set<Element>;
}

function targetOf(control: Element): Element | null {
  const id = ['aria-controls', 'data-bs-target', 'data-target', 'href']
    .map((name) => attributeOf(control, name))
    .find(Boolean);
  return id ? control.ownerDocument.getElementById(id.replace(/^#/, '')) : null;
}

/** What follows the button, or the heading that holds nothing else. */
function nextTo(control: Element): Element | null {
  let top = control;
  for (let level = 0; level < MAX_WRAPPERS && !top.nextElementSibling && top.parentElement; level++)
    top = top.parentElement;
  return textIn(top) === textIn(control) ? top.nextElementSibling : null;
}

/** A menu opens in the same way, but is made of links and fields. */
function isContent(panel: Element): boolean {
  const { length } = textIn(panel);
  const linked = selectAll(panel, 'a, button, label, option').reduce(
    (sum, own) => sum + textIn(own).length,
    0,
  );
  return !matches.call(panel, MENUS) && linked <= 0.7 * length;
}

/** Tabs made without a script: radio buttons side by side, whose panels follow their labels or share a box. */
function radioTabsIn(set: Element): [tab: Element, panel: Element][] {
  const parts = childElements(set);
  const tabs = parts.flatMap((part) =>
    hasTag(part, 'input') && part.type === 'radio' ? (part.labels?.[0] ?? []) : [],
  );
  const boxes = parts.filter(
    (part) => matches.call(part, 'div, section') && !part.contains(tabs[0] ?? null),
  );
  const panels = boxes.length === 1 ? childElements(boxes[0]) : boxes;
  const isSet = tabs.length > 1 && panels.length === tabs.length && panels.every(isContent);
  return isSet ? tabs.map((tab, index) => [tab, panels[index]]) : [];
}

export function findPanels(body: Element): Panels {
  const found: Panels = { panels: new Map(), questions: new Set(), tabs: new Set() };
  const tabPanels = selectAll(body, '[role="tabpanel"]');
  const controls = selectAll(body, CONTROLS).filter((control) => !closest.call(control, MENUS));
  const isTab = (control: Element): boolean =>
    matches.call(control, '[role="tab"], [data-toggle="tab"], [data-bs-toggle="tab"]');
  const tabs = controls.filter(isTab);
  for (const panel of tabPanels) if (!closest.call(panel, MENUS)) found.panels.set(panel, null);
  tabs.forEach((tab, index) => {
    const panel = targetOf(tab) ?? (tabs.length === tabPanels.length ? tabPanels[index] : null);
    if (!panel) return;
    found.panels.set(panel, tab);
    found.tabs.add(tab);
  });
  for (const control of controls.filter((own) => !isTab(own))) {
    const panel = targetOf(control) ?? nextTo(control);
    if (
      !panel ||
      /modal|dropdown|tooltip/.test(
        attributeOf(control, 'data-toggle') + attributeOf(control, 'data-bs-toggle'),
      ) ||
      !isContent(panel)
    )
      continue;
    found.panels.set(panel, null);
    // One that follows its panel says "Show more", and asks nothing.
    if (control.compareDocumentPosition(panel) & Node.DOCUMENT_POSITION_FOLLOWING)
      found.questions.add(control);
  }
  const radios = selectAll(body, 'input[type="radio"]').filter(
    (own) => !closest.call(own, `form, ${MENUS}`),
  );
  const sets = new Set(radios.flatMap(({ parentElement }) => parentElement ?? []));
  for (const [tab, panel] of [...sets].flatMap(radioTabsIn)) {
    found.panels.set(panel, tab);
    found.tabs.add(tab);
  }
  return found;
}
