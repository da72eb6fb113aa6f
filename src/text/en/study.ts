import { catalogue, counted, percent } from '../catalogue.ts';

/** Replays, reviews, sharing and statistics. */
export const studyText = catalogue('studyText', {
  replay: {
    leave: 'Leave the replay',
    play: 'Play',
    pause: 'Pause',
    previous: 'Step back',
    next: 'Step forward',
    position: 'Place in the match',
    move: (number: number, of: number) => `Move ${number} of ${of}`,
    viewpoint: 'Whose eyes',
    open: 'All cards open',
    seenBy: (name: string | null) => (name === null ? 'As you saw it' : `As ${name} saw it`),
    playOn: 'Play on from here',
  },
  review: {
    working: 'Going through the match…',
    whose: 'Whose choices',
    chances: 'The chance of winning, move by move',
    chartSummary: (name: string, low: number, high: number) =>
      `${name}: between ${percent(low)} and ${percent(high)} before the end.`,
    tally: (choices: number, mistakes: number) => `${counted(choices, 'choice')}, ${counted(mistakes, 'mistake')}.`,
    fair: 'Each is judged only on what could be known then.',
    noMoments: 'No mistakes, and no great luck either way.',
    qualities: { mistake: 'A mistake', secondBest: 'Not the best', sound: 'A sound move' },
    fortunes: { lucky: ', and lucky', unlucky: ', and unlucky' },
    moveNumber: (number: number) => `Move ${number}`,
    played: (turn: string, reason: string) => `The choice: ${turn} (${reason}).`,
    better: (turn: string, best: number, made: number) =>
      `Better: ${turn}, which wins about ${percent(best)} of games, not ${percent(made)}.`,
    slightlyBetter: (turn: string) => `A little better: ${turn}.`,
    watch: 'See it',
    retry: 'Try it again',
  },
  share: {
    daily: 'Today’s result, with no spoilers',
    dailyLine: (game: string, day: string, place: number, of: number, score: string) =>
      `${game}, daily deal of ${day}: place ${place} of ${of}, with ${score}.`,
    replay: 'Show it: a link to the replay',
    challenge: 'Challenge a friend to the same deal',
    record: 'The record as text',
  },
  matches: {
    against: 'Strongest rival',
    friends: 'Other people',
    played: 'Played',
    won: 'Outright wins',
    shared: 'Shared wins',
    none: 'No match has been counted yet. Lessons and retries do not count.',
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
  },
});
