import '../ui/theme.css';
import { render } from 'preact';
import { ignoreStrayDoubleClicks } from '../ui/double-clicks';
import { Dashboard } from './dashboard';

ignoreStrayDoubleClicks();
render(<Dashboard />, document.body);
