import { catalogue } from '../catalogue.ts';

export const faceText = catalogue('faceText', {
  choose: 'Choose a face',
  change: (name: string) => `Change the face of ${name}`,
  swap: (name: string) => `Swap ${name} for another character`,
  shownAs: (name: string) => `Shown as ${name}`,
  locked: (face: string, stars: number) => `${face}: earn ${stars} stars on the journeys`,
  names: {
    wizard: 'Wizard',
    witch: 'Witch',
    explorer: 'Explorer',
    princess: 'Princess',
    pirate: 'Pirate',
    elf: 'Elf',
    knight: 'Knight',
    astronaut: 'Astronaut',
    robot: 'Robot',
  },
});
