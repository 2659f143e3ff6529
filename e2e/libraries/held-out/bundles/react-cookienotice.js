export { CookieNotice } from 'react-cookienotice';
