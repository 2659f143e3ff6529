/** Most pages are parsed within this time, and are then read only once. */
const PARSING_MILLISECONDS = 500;

function once(type: string): Promise<void> {
  return new Promise((resolve) => document.addEventListener(type, () => resolve(), { once: true }));
}

export function isParsed(): boolean {
  return document.readyState !== 'loading';
}

export async function whenParsed(): Promise<void> {
  while (!isParsed()) await once('readystatechange');
}

/** Once the page is parsed or, if it streams in slowly, once some of its body is. */
export function whenReadable(): Promise<void> {
  return new Promise((resolve) => {
    const timer = isParsed()
      ? undefined
      : setInterval(() => document.body && end(), PARSING_MILLISECONDS);
    function end(): void {
      clearInterval(timer);
      resolve();
    }
    // A task later, the page's own handlers for the end of parsing have run.
    if (timer === undefined) end();
    else void whenParsed().then(() => setTimeout(end));
  });
}
