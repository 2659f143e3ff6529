import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { targetUrl } from './target-url';

const folder = mkdtempSync(join(tmpdir(), 'winnow-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['http://example.com/a?b#c', 'http://example.com/a?b#c'],
  ['example.com', 'https://example.com/'],
  ['example.com:8443/page.html', 'https://example.com:8443/page.html'],
  ['localhost:3000', 'http://localhost:3000/'],
  ['127.0.0.1:8080/a', 'http://127.0.0.1:8080/a'],
])('reads %s as an address', (input, url) => {
  expect(targetUrl(input, folder)).toBe(url);
});

test.each(['my page #1.html', 'saved.example.org'])('finds the file %s', (name) => {
  writeFileSync(join(folder, name), '');
  const url = pathToFileURL(join(folder, name)).href;
  expect(targetUrl(name, folder)).toBe(url);
  expect(targetUrl(url, folder)).toBe(url);
});

test.each([
  ['missing.html', 'No such file'],
  ['pages/missing', 'No such file'],
  ['./example.com', 'No such file'],
  ['.', 'is a folder'],
  ['http://', 'Not a valid URL'],
  ['ftp://example.com', 'only http, https and file'],
])('refuses %s', (input, message) => {
  expect(() => targetUrl(input, folder)).toThrow(message);
});
