import { catalogue, counted } from '../catalogue.ts';

/** The list of matches, and the files. */
export const matchesText = catalogue('matchesText', {
  none: 'No match has been played yet.',
  unfinished: 'Under way',
  recent: 'Recent matches',
  origins: { table: '', daily: 'Daily deal', lesson: 'Lesson', retry: 'Retry', online: 'Online' },
  opened: (date: string) => `Record, opened on ${date}`,
  byStandIn: 'a bot played for you',
  open: 'Open',
  more: 'Show more',
  discard: (match: string) => `Discard ${match}`,
  sure: 'Discard?',
  files: 'Files',
  export: 'Export everything',
  openFile: 'Open a file',
  filesNote:
    'Open a record, or import an export, by picking the file or dropping it on the page. An import is joined with what is here.',
  imported: {
    matches: (count: number) => `Imported ${counted(count, 'match', 'matches')}.`,
    progress: 'The file’s progress and settings are joined with yours.',
    nothingNew: 'All of that is here already.',
    playedTwice: (count: number) =>
      `${count === 1 ? 'One deal was' : `${count} deals were`} played in both browsers, and the first try counts.`,
    dropped: (count: number) => `To make room, ${counted(count, 'old replay')} had to go. No result was lost.`,
    replaysNotKept: (count: number) => `There was no room for ${counted(count, 'old replay')}.`,
    matchesNotKept: (count: number) => `There was no room for ${counted(count, 'match', 'matches')} under way.`,
    progressNotKept: (count: number) =>
      `There was no room for ${counted(count, 'item')} of progress or settings, so keep the file.`,
  },
  keepNote:
    'All this is kept only in this browser. Safari clears it after seven days away, or sooner inside another site, so export what you would miss.',
});
