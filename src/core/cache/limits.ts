/** Each site has its own bound, so one endless feed cannot push other sites' slots out. */
export const MAX_SLOTS_PER_SITE = 64;
export const MAX_SITES = 500;
