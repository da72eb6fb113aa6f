import './results.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { commonText, screenText } from '../../../generated/text/page.ts';
import { resultsText } from '../../../generated/text/screens.ts';
import { reseated } from '../../app/next-seats.ts';
import { Button } from '../../ui/button.tsx';
import { RecordButton } from '../../ui/download.tsx';
import { usePanels } from '../../ui/panels.ts';
import { Icon, type IconName } from '../../ui/picture.tsx';
import { noteNewControls } from '../../ui/tap-guard.ts';
import { MatchRating } from '../progress/rating.tsx';
import { useCredit } from '../progress/use-credit.ts';
import { type ResultsProps, useFinishedMatch } from './finished-match.ts';
import { headline, isCauseForCheer, standInNote } from './headline.ts';
import { Podium } from './podium.tsx';
import { type ResultsAction, RewardCard } from './reward.tsx';
import { useRewards } from './use-rewards.tsx';

type QuietAction = ResultsAction & { readonly icon: IconName };

interface SheetProps extends ResultsProps {
  /** The one main button: a rematch unless given. A text says whom to wait for instead. */
  readonly main?: ResultsAction | string;
  /** Takes the place of Share among the quiet buttons, where that is the main one. */
  readonly insteadOfShare?: QuietAction;
  /** What lasts from match to match at this table, under the podium. */
  readonly standings?: ComponentChildren;
  /** What has happened since the match ended, in place of how it ended. */
  readonly news?: string;
  /** What matters more than who won the match, in place of that. */
  readonly verdict?: { readonly title: string; readonly isCheered: boolean };
}

function Quiet({ action, icon, label, onPress }: QuietAction) {
  return (
    <Button class="quiet-action" action={action} onPress={onPress}>
      <Icon name={icon} />
      {label}
    </Button>
  );
}

function BestReward(props: ResultsProps) {
  const isCredited = useCredit(props.save);
  const rewards = useRewards(props);
  useLayoutEffect(noteNewControls, [isCredited && rewards !== null]);
  return <div class="reward-slot">{isCredited && rewards && <RewardCard rewards={rewards} />}</div>;
}

/** The results of any match: who won and how it ended, one reward, one main button and four quiet ones. */
export function ResultsSheet({ main, insteadOfShare, standings, news, verdict, ...props }: SheetProps) {
  const { session, save, commands, summary } = props;
  const { openPanel } = usePanels();
  const [text, { panels }] = [resultsText(), screenText()];
  const { id, record, hinted } = save;
  const { shown, view, profiles, authorship } = useFinishedMatch(props);
  const caveat = standInNote(authorship[profiles.findIndex(({ isYou }) => isYou)]) ?? (hinted && text.hinted);
  const title = verdict?.title ?? headline(profiles, view.winners, authorship);
  const isCheered = verdict?.isCheered ?? isCauseForCheer(profiles, view.winners, authorship);
  useLayoutEffect(noteNewControls, []);

  const onward = main ?? {
    action: 'rematch',
    label: text.rematch,
    onPress: () => commands.rematch({ ...record, seats: reseated(record.seats, Math.random) }),
  };
  const review = () => commands.watch(record, { saveId: id, review: 'summary' });
  const share = { action: 'share', icon: 'share', label: panels.share, onPress: () => openPanel('share') } as const;
  return (
    <div class={`screen results theme-${record.game} ${isCheered ? 'cheered' : ''}`}>
      <div class="rays" />
      <div role="alert">
        <h1 style={{ '--length': title.length }}>{title}</h1>
      </div>
      <Podium ui={session.ui} view={view} profiles={profiles} authorship={authorship} />
      <div class="ending">
        <p role="status">{news ?? summary.explainEnd(shown, profiles)}</p>
        {caveat && <p class="aside">{caveat}</p>}
        <MatchRating save={save} />
        {standings}
      </div>
      <div class="onward">
        <BestReward {...props} />
        {typeof onward === 'string' ? (
          <p class="awaited">{onward}</p>
        ) : (
          <Button class="button primary" action={onward.action} onPress={onward.onPress} leads>
            {onward.label}
          </Button>
        )}
        <div class="quiet-actions">
          <Quiet action="review" icon="chart" label={panels.review} onPress={review} />
          <Quiet {...(insteadOfShare ?? share)} />
          <RecordButton record={record} class="quiet-action">
            <Icon name="download" />
            {text.download}
          </RecordButton>
          <Quiet action="menu" icon="home" label={commonText().menu} onPress={commands.menu} />
        </div>
      </div>
    </div>
  );
}
