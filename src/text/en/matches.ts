import { catalogue } from '../catalogue.ts';

/** The list of matches, and the files. */
export const matchesText = catalogue('matchesText', {
  none: 'No match has been played yet.',
  unfinished: 'Under way',
  recent: 'Recent matches',
  origins: { table: '', daily: 'Daily deal', lesson: 'Lesson', retry: 'Retry', online: 'Online' },
  open: 'Open',
  more: 'Show more',
  discard: (match: string) => `Discard ${match}`,
  sure: 'Discard?',
  files: 'Files',
  export: 'Export everything',
  openFile: 'Open a file',
  filesNote:
    'Open a record, or import an export, by picking the file or dropping it on the page. An import only adds to what is here.',
  keepNote:
    'All this is kept only in this browser. Safari clears it after seven days away, or sooner inside another site, so export what you would miss.',
});
