export function browserName(): 'firefox' | 'chromium' {
  return location.protocol === 'moz-extension:' ? 'firefox' : 'chromium';
}
