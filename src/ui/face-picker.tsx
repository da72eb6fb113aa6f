import './styles/face-picker.css';
import { useId } from 'preact/hooks';
import { faceText } from '../../generated/text/screens.ts';
import { type CharacterId, PERSON_FACES, type PersonId, starsNeededFor } from '../core/characters.ts';
import { starCount } from '../storage/journey.ts';
import { Head } from './character.tsx';
import { Icon } from './picture.tsx';
import { useStorage } from './storage.ts';

interface FacePickerProps {
  readonly value: CharacterId | undefined;
  readonly onPick: (face: PersonId) => void;
  /** The faces of the other people at the table. */
  readonly taken?: readonly (CharacterId | undefined)[];
  readonly stars?: number;
}

export function FacePicker({ value, onPick, taken = [], ...given }: FacePickerProps) {
  const storage = useStorage();
  const stars = given.stars ?? starCount(storage);
  const group = useId();
  const text = faceText();
  return (
    <div class="face-picker" role="radiogroup" aria-label={text.choose}>
      {PERSON_FACES.map((face) => {
        const isChosen = face === value;
        const isLocked = !isChosen && stars < starsNeededFor(face);
        const label = isLocked
          ? text.locked({ face: text.names[face], stars: starsNeededFor(face) })
          : text.names[face];
        return (
          <label key={face} title={label}>
            <input
              type="radio"
              name={group}
              value={face}
              aria-label={label}
              checked={isChosen}
              disabled={isLocked || (!isChosen && taken.includes(face))}
              onChange={() => onPick(face)}
            />
            <Head face={face} expression={isChosen ? 'glad' : 'calm'} />
            {isLocked && (
              <span class="price" aria-hidden="true">
                <Icon name="star" />
                {starsNeededFor(face)}
              </span>
            )}
          </label>
        );
      })}
    </div>
  );
}
