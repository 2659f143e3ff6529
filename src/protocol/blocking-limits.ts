export const MAX_REQUESTS_PER_MESSAGE = 500;
export const MAX_URL_LENGTH = 2000;
