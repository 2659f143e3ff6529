export { default } from 'react-modal';
