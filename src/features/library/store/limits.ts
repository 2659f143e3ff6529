export const MAX_HTML_LENGTH = 5_000_000;
export const MAX_PICTURES = 200;
export const MAX_LABEL_LENGTH = 400;
