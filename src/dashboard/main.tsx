import '../ui/theme.css';
import { render } from 'preact';
import { Dashboard } from './dashboard';

render(<Dashboard />, document.body);
