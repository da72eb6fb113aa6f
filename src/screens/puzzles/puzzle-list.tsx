import './puzzles.css';
import { useCallback } from 'preact/hooks';
import { commonText } from '../../../generated/text/page.ts';
import { puzzleText } from '../../../generated/text/screens.ts';
import { minedPuzzles, nextPuzzle, ownMistakes } from '../../app/puzzles/puzzle-list.ts';
import { DIFFICULTIES, type Puzzle } from '../../core/puzzles.ts';
import type { GameId } from '../../core/rules.ts';
import { puzzleProgress } from '../../storage/puzzles.ts';
import { Button } from '../../ui/button.tsx';
import { Character, Head } from '../../ui/character.tsx';
import { useWatch } from '../../ui/hooks.ts';
import { useKeptScroll } from '../../ui/kept-scroll.ts';
import { Lazy } from '../../ui/lazy.tsx';
import { Icon } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import { GameName } from '../game-name.tsx';
import type { ScreenProps } from '../open-screen.tsx';

/** Who sets the puzzles of each difficulty. */
const SETTERS = { easy: 'frog', medium: 'panda', hard: 'owl' } as const;

type ListProps = ScreenProps & { readonly game: GameId };

function List({ game, puzzles, commands }: ListProps & { puzzles: readonly Puzzle[] }) {
  const storage = useStorage();
  const text = puzzleText();
  useWatch(storage.changes);
  const body = useKeptScroll<HTMLDivElement>();
  const { solved } = puzzleProgress(storage, game);
  const isSolved = ({ id }: Puzzle) => solved.includes(id);
  const mistakes = ownMistakes(storage, game);
  const [next, nextMistake] = [nextPuzzle(storage, game, puzzles), nextPuzzle(storage, game, mistakes)];
  const open = ({ id }: Puzzle) => commands.show('puzzle', { game, id });
  return (
    <div class={`screen centred theme-${game}`}>
      <div class="sheet puzzle-list">
        <header class="rim">
          <Character face="octopus" expression="thinking" />
          <h1 class="sign">
            {text.title}{' '}
            <small>
              <GameName game={game} />
            </small>
          </h1>
          <Button class="round" action="back" shortcut="Escape" label={commonText().close} onPress={commands.back}>
            <Icon name="close" />
          </Button>
        </header>
        <div ref={body} class="sheet-body">
          <p class="aside">{next ? text.pitch : text.allSolved}</p>
          {next && (
            <Button class="button primary" action="next-puzzle" onPress={() => open(next)} leads>
              <Icon name="play" />
              {text.next}
            </Button>
          )}
          {nextMistake && (
            <Button action="own-mistakes" onPress={() => open(nextMistake)}>
              {text.mistakes({ count: mistakes.length })}
            </Button>
          )}
          {DIFFICULTIES.map((name, difficulty) => {
            const level = puzzles.filter(({ mined }) => mined?.difficulty === difficulty);
            return (
              <section key={name} class={`puzzles-${name}`}>
                <h2>
                  <Head face={SETTERS[name]} expression={level.every(isSolved) ? 'glad' : 'sly'} />
                  {text.difficulties[name]}
                  <span class="aside">
                    {text.progress({ solved: level.filter(isSolved).length, of: level.length })}
                  </span>
                </h2>
                <div class="puzzle-grid" style={{ gridTemplateColumns: `repeat(${Math.ceil(level.length / 2)}, 1fr)` }}>
                  {level.map((puzzle) => {
                    const number = puzzles.indexOf(puzzle) + 1;
                    return (
                      <Button
                        key={puzzle.id}
                        class={isSolved(puzzle) ? 'button solved' : 'button'}
                        action="puzzle"
                        label={
                          isSolved(puzzle)
                            ? text.solved({ puzzle: text.numbered({ number }) })
                            : text.numbered({ number })
                        }
                        onPress={() => open(puzzle)}
                      >
                        {isSolved(puzzle) ? <Icon name="tick" /> : number}
                      </Button>
                    );
                  })}
                </div>
              </section>
            );
          })}
          {!nextMistake && <p class="aside">{text.noMistakes}</p>}
        </div>
      </div>
    </div>
  );
}

export function PuzzleList(props: ListProps) {
  const storage = useStorage();
  const load = useCallback(() => minedPuzzles(storage, props.game), [props.game]);
  return (
    <Lazy load={load} fillsScreen>
      {(puzzles) => <List {...props} puzzles={puzzles} />}
    </Lazy>
  );
}
