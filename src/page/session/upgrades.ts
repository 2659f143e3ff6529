const FIRST_DELAY = 100;
const LAST_DELAY = 6400;
const MAX_HOSTS = 50;
const awaited = new WeakSet<Element>();

/**
 * A custom element gets its shadow root when the page defines it, and nothing observable happens
 * then. So empty, undefined ones are looked at a few more times, ever less often.
 */
export function awaitUpgrades(
  hosts: Element[],
  signal: AbortSignal,
  onUpgrade: (element: Element) => void,
): void {
  const fresh = hosts.filter((host) => !awaited.has(host)).slice(0, MAX_HOSTS);
  for (const host of fresh) awaited.add(host);
  lookAgain(fresh, signal, onUpgrade, FIRST_DELAY);
}

function lookAgain(
  elements: Element[],
  signal: AbortSignal,
  onUpgrade: (element: Element) => void,
  delay: number,
): void {
  if (elements.length === 0 || delay > LAST_DELAY) return;
  setTimeout(() => {
    if (signal.aborted) return;
    const waiting = elements.filter(
      (element) => element.isConnected && !element.matches(':defined'),
    );
    for (const element of elements)
      if (element.isConnected && !waiting.includes(element)) onUpgrade(element);
    lookAgain(waiting, signal, onUpgrade, 2 * delay);
  }, delay);
}
