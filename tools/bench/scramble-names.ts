/**
 * Runs inside the page. Rotates the letters of every class and id, and of the selectors that name
 * them, so that the page looks the same and its names mean nothing.
 */
export function scrambleNames(): void {
  // In an array, since the compiler would wrap a named function in a helper that the page lacks.
  const [rotate] = [
    (name: string): string =>
      name.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
      ),
  ];
  const NAME_OR_ATTRIBUTE = /[.#](?:[\w\u0080-\uffff-]|\\\d+ |\\.)+|\[(?:[^\]"]|"[^"]*")*\]/g;
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  for (const rule of rules) {
    if (rule instanceof CSSImportRule) rules.push(...(rule.styleSheet?.cssRules ?? []));
    if ('cssRules' in rule) for (const inner of rule.cssRules as CSSRuleList) rules.push(inner);
    if (!(rule instanceof CSSStyleRule)) continue;
    rule.selectorText = rule.selectorText.replace(NAME_OR_ATTRIBUTE, (part) => {
      if (!part.startsWith('[')) return rotate(part);
      return /^\[(?:class|id)\W?=/.test(part) ? part.replace(/".*"/, rotate) : part;
    });
  }
  for (const element of document.querySelectorAll('[class], [id]'))
    for (const name of ['class', 'id']) {
      const value = element.getAttribute(name);
      // A drawing refers to its parts by id.
      if (value && !(name === 'id' && element.closest('svg')))
        element.setAttribute(name, rotate(value));
    }
}
