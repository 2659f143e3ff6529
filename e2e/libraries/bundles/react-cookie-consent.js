export { CookieConsent } from 'react-cookie-consent';
