import { loadText } from '../../src/text/messages.ts';

// The page fetches words with the code that shows them. A test gets all the English at the start.
import.meta.glob(['../../generated/text/*.ts', '!**/*.*.ts'], { eager: true });
await loadText();
