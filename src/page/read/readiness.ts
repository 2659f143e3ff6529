function once(type: string): Promise<void> {
  return new Promise((resolve) => document.addEventListener(type, () => resolve(), { once: true }));
}

/** A prerendered page may never be visited, so nothing starts until it is. */
export async function whenShown(): Promise<void> {
  if ((document as { prerendering?: boolean }).prerendering) await once('prerenderingchange');
}

export async function whenParsed(): Promise<void> {
  while (document.readyState === 'loading') await once('readystatechange');
}
