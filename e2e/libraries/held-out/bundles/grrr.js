export { default } from '@grrr/cookie-consent';
