import { textContent } from './dom';

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** What the address's fragment names, also if it came after the page. An empty anchor stands for what follows it. */
export function linkTarget(): Element | null {
  if (location.hash.length < 2) return null;
  const name = decoded(location.hash.slice(1));
  const target = document.getElementById(name) ?? document.getElementsByName(name).item(0);
  const isAnchor = target instanceof HTMLAnchorElement && textContent.call(target) === '';
  return (isAnchor && target.nextElementSibling) || target;
}

/** How the passage starts that a `#:~:text=` link quotes. Only the navigation's entry still has it. */
export function quotedText(): string | null {
  const [navigation] = performance.getEntriesByType('navigation');
  const start = /:~:text=(?:[^,&]*-,)?([^,&]+)/.exec(navigation?.name ?? '')?.[1];
  return start ? decoded(start).toLowerCase() : null;
}
