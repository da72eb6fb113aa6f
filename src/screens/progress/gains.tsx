import './goals.css';
import { useCallback, useEffect } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { appraiseMatch } from '../../app/progress/appraise.ts';
import { creditMatch } from '../../app/progress/credit.ts';
import { allTrophies } from '../../app/progress/trophies.ts';
import { CARD_BACK_IDS, starsNeededForBack } from '../../art/card-backs.ts';
import { PERSON_FACES, starsNeededFor } from '../../core/characters.ts';
import { allStars } from '../../storage/journey.ts';
import type { Save } from '../../storage/saves.ts';
import { earnedTrophies } from '../../storage/trophies.ts';
import { Button } from '../../ui/button.tsx';
import { Head } from '../../ui/character.tsx';
import { useLoaded, useWatch } from '../../ui/hooks.ts';
import { usePanels } from '../../ui/panels.ts';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import { TrophyEmblem } from './trophy-emblem.tsx';

/** The trophies, faces and card backs that a match has brought, in one row. Showing it also has the match appraised. */
export function Gains({ save }: { save: Save }) {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const text = progressText();
  useWatch(storage.changes);
  // What cannot be fetched now is made up for when the statistics open.
  useEffect(
    () =>
      void creditMatch(storage, save)
        .then(() => appraiseMatch(storage, save))
        .catch(() => {}),
    [save.id],
  );
  const trophies = useLoaded(useCallback(() => allTrophies(storage), []));
  const earned = earnedTrophies(storage);
  const newTrophies =
    typeof trophies === 'object' ? trophies.value.filter(({ id }) => earned[id] === save.savedAt) : [];
  const [trophy] = newTrophies;

  const stars = allStars(storage).filter(({ at }) => at <= save.savedAt);
  const before = stars.filter(({ at }) => at < save.savedAt).length;
  const isJustReached = (needed: number) => before < needed && needed <= stars.length;
  const face = PERSON_FACES.find((candidate) => isJustReached(starsNeededFor(candidate)));
  const hasNewBack = CARD_BACK_IDS.map(starsNeededForBack).some(isJustReached);
  if (!face && !hasNewBack && !trophy) return null;
  return (
    <div class="gains">
      {(face || hasNewBack) && (
        <Button class="" action="rewards" onPress={() => openPanel('rewards', { game: save.record.game })}>
          {face ? <Head face={face} /> : <Icon name="cards" />}
          {face ? text.rewards.newFace : text.rewards.newBack}
        </Button>
      )}
      {trophy && (
        <Button class="" action="trophies" onPress={() => openPanel('trophies')}>
          <TrophyEmblem emblem={trophy.emblem} />
          {newTrophies.length > 1
            ? text.statistics.newTrophies({ count: newTrophies.length })
            : text.statistics.trophy({ name: trophy.text().name })}
        </Button>
      )}
    </div>
  );
}
