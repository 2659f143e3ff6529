export const RULES_PREFIX = 'rules:';
