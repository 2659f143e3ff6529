/** Whether a stored selector parses. The suffix shows up an open bracket, which the parser would close at the end. */
export function isSelector(selector: string): boolean {
  try {
    new DocumentFragment().querySelector(`${selector}:not(a)`);
    return true;
  } catch {
    return false;
  }
}
