import './seatless.css';
import { itemAt } from '../../core/lists.ts';
import { LevelBadge, Name } from '../name.tsx';
import { PlateButton, type PlateProps, ScoreBar } from '../plate.tsx';

interface SeatlessPlateProps extends PlateProps {
  /** It colours the whole plate, so that it can be told from across a room. */
  readonly standing: 'acting' | 'ahead' | 'behind' | 'waiting';
}

/** A seat's name and score at a seatless table, over whatever else the game shows of it. */
export function SeatlessPlate(props: SeatlessPlateProps) {
  const { hud, seat, score, goal, flag, standing, children } = props;
  const profile = itemAt(hud.profiles, seat);
  return (
    <PlateButton {...props} class={`seatless-plate ${standing} ${props.class ?? ''}`}>
      {profile.player !== 'human' && <LevelBadge level={profile.player} />}
      <Name profile={profile} />
      <span class="score" key={score}>
        {flag}
        <b>{score}</b>
        <span class="goal">/{goal}</span>
      </span>
      <ScoreBar {...props} />
      {children}
    </PlateButton>
  );
}
