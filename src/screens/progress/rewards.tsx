import './rewards.css';
import { useCallback } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { CARD_BACK_IDS, starsNeededForBack } from '../../art/card-backs.ts';
import type { GameId } from '../../core/rules.ts';
import type { JourneyArt } from '../../games/progress.ts';
import { starCount } from '../../storage/journey.ts';
import { changeOwnPerson, ownPerson } from '../../storage/people.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FacePicker } from '../../ui/face-picker.tsx';
import { Lazy } from '../../ui/lazy.tsx';
import { Icon, Painted } from '../../ui/picture.tsx';
import { useSettings, useStorage } from '../../ui/storage.ts';
import { loadJourneyArt } from './journey-art.ts';

const CARD_WIDTH = 64;

function BackPicker({ art }: { art: JourneyArt }) {
  const storage = useStorage();
  const text = progressText().rewards;
  return (
    <div class="back-picker" role="radiogroup" aria-label={text.back}>
      {CARD_BACK_IDS.map((back) => {
        const needed = starsNeededForBack(back);
        const isLocked = starCount(storage) < needed;
        return (
          <label key={back}>
            <input
              type="radio"
              name="card-back"
              value={back}
              aria-label={isLocked ? text.lockedBack({ name: text.backs[back], stars: needed }) : text.backs[back]}
              checked={back === storage.settings.get().cardBack}
              disabled={isLocked}
              onChange={() => storage.settings.change({ cardBack: back })}
            />
            <Painted art={art.cardBack(CARD_WIDTH, back)} />
            <span aria-hidden="true">
              {isLocked && <Icon name="star" />}
              {isLocked ? needed : text.backs[back]}
            </span>
          </label>
        );
      })}
    </div>
  );
}

/** The faces and card backs that stars earn. The backs are shown on this game's cards. */
export function RewardsDialog({ game }: { game: GameId }) {
  const storage = useStorage();
  const text = progressText().rewards;
  useSettings();
  const loadArt = useCallback(() => loadJourneyArt(game), [game]);
  return (
    <Dialog title={text.title} class={`rewards theme-${game}`}>
      <p class="aside">{text.total({ stars: starCount(storage) })}</p>
      <h3>{text.face}</h3>
      <FacePicker value={ownPerson(storage).face} onPick={(face) => changeOwnPerson(storage, { face })} />
      <h3>{text.back}</h3>
      <Lazy load={loadArt}>{(art) => <BackPicker art={art} />}</Lazy>
    </Dialog>
  );
}
