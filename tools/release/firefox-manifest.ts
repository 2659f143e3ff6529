export interface ChromiumManifest {
  background: { service_worker: string };
  minimum_chrome_version?: string;
  web_accessible_resources?: { resources: string[]; use_dynamic_url?: boolean }[];
}

const GECKO = {
  // Firefox keys an extension's storage and updates by this, so it can never change.
  id: '{abc41ded-98ce-4b9c-80ae-665904c5cc34}',
  // The first release that knows the key below.
  strict_min_version: '140.0',
  data_collection_permissions: { required: ['none'] },
};

/** The Firefox variant of a built manifest. A key that it leaves `undefined` is not written. */
export function firefoxManifest(manifest: ChromiumManifest): object {
  return {
    ...manifest,
    minimum_chrome_version: undefined,
    // Firefox has no extension service workers: the same script runs in an event page.
    background: { scripts: [manifest.background.service_worker] },
    web_accessible_resources: manifest.web_accessible_resources?.map((entry) => ({
      ...entry,
      use_dynamic_url: undefined,
    })),
    browser_specific_settings: { gecko: GECKO },
  };
}
