import { catalogue } from '../catalogue.ts';

export const faceText = catalogue('faceText', {
  choose: 'Choose a face',
  change: (name: string) => `Change the face of ${name}`,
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
