import type { BlockReport, PageReport } from '../../../protocol/report';
import type { ExportContext } from '../export';

export const sampleBlock: BlockReport = {
  id: 1,
  category: 'ad',
  reasons: [{ code: 'adSize', detail: '300×250' }, { code: 'floats' }],
  excerpt: 'Café, “cheap” flights',
  name: 'Café, “cheap” flights',
  region: 'right',
  left: 900,
  top: 200,
  width: 300,
  height: 250,
  elements: 4,
  words: 3,
  restored: false,
  allowed: false,
};

export const sampleReport: PageReport = {
  url: 'https://ann:secret@news.example/story?token=secret#secret',
  title: 'A secret title',
  level: 'calm',
  genre: 'article',
  state: 'cleaned',
  error: null,
  blocks: [sampleBlock, { ...sampleBlock, id: 2, restored: true }],
  noise: {
    areaShare: 0.125,
    elements: 4,
    pageElements: 90,
    words: 3,
    pageWords: 400,
    requests: 0,
    bytes: null,
    unsizedRequests: 0,
  },
  cleaning: {
    milliseconds: {
      capture: 0.1 + 0.2,
      segment: 1,
      signals: 2,
      judge: 3,
      apply: 4,
      watch: 0,
      memory: 0,
    },
    nodesVisited: 210,
    passes: 1,
  },
  comparison: {
    full: { nodesVisited: 210, milliseconds: 0.1 + 0.2 },
    withMemory: { nodesVisited: 120, milliseconds: 4 },
    recalledBlocks: 3,
  },
  adSlots: {
    allowance: 1,
    policy: 'lru',
    slots: [
      {
        fingerprint: 'a.0',
        region: 'right',
        width: 300,
        height: 250,
        seen: 3,
        hidden: 2,
        viewableMilliseconds: 1500,
        hovers: 1,
        clicks: 0,
        restores: 1,
        firstSeen: 0,
        lastUsed: 86_400_000,
        position: 1,
        lapsed: false,
        blockId: 2,
      },
    ],
    replacements: [{ at: 86_400_000, entered: 'a.0', left: 'a.1' }],
  },
  slotBlocks: [],
  storageError: null,
  pageSize: { width: 1280, height: 2000 },
  pictures: null,
  prompts: [
    { kind: 'consent', outcome: 'refused', blockId: null },
    { kind: 'nag', outcome: 'hidden', blockId: 2 },
  ],
  rules: [],
  blocking: null,
};

export const sampleContext: ExportContext = {
  exportedAt: new Date('2030-01-02T03:04:05Z'),
  extensionVersion: '1.2.3',
  translate: (key, detail = '') => `${key}(${detail})`,
};
