// These styles come with the page, so that a game's own always follow them, whichever script arrives first.
import '../../ui/styles/table.css';
import '../../ui/styles/prompt.css';
import '../../ui/styles/plate.css';
import '../../ui/styles/tip.css';

export const loadTableScreen = async () => (await import('./table.tsx')).TableScreen;
