import { zooRulesText } from '../../../generated/text/zoo-screens.ts';
import { loadPictures } from '../../art/pictures.ts';
import { fullOptions } from '../../core/options.ts';
import { CardNote } from '../../ui/card-notes.tsx';
import { Lazy } from '../../ui/lazy.tsx';
import { Painted, Picture } from '../../ui/picture.tsx';
import { type RulesProps, RulesSection, Rulings } from '../../ui/rules-page.tsx';
import { cardBack } from './art/cards.ts';
import { ZOO_PICTURES } from './art/pictures.ts';
import { cardName, effectOf } from './describe.ts';
import { ANIMALS, type ZooCard } from './engine/cards.ts';
import { boxOf, ZOO_OPTIONS, type ZooOptions } from './engine/options.ts';
import { faceArt } from './scene/pieces.ts';

const EXPLAINED: readonly ZooCard[] = ['wild2', 'unify-species', 'unify-count', 'ban'];

const loadArt = () => loadPictures(ZOO_PICTURES);

function Illustrated({ options }: { options: ZooOptions }) {
  const text = zooRulesText();
  const { goal, cards, end } = text;
  const face = (card: ZooCard) => <Painted art={faceArt(card, 56, options)} />;
  const hasOpenCards = options.openFirst || options.openDraws;
  const explained = EXPLAINED.filter((card) => boxOf(options).includes(card));
  if (options.wildMice) explained.unshift('mouse2');
  return (
    <>
      <RulesSection section={{ ...goal, lines: [goal.pile({ hasOpenCards }), goal.turn] }}>
        <div class="figure" aria-hidden="true">
          <Painted art={cardBack(56)} />
          <Painted art={cardBack(56)} />
          {face('lion2')}= 4 <Picture name="lion" />?
        </div>
      </RulesSection>
      <RulesSection section={text.order}>
        <div class="figure" aria-hidden="true">
          {ANIMALS.map((animal, index) => (
            <span key={animal}>
              {index > 0 && '< '}
              <Picture name={animal} />
            </span>
          ))}
        </div>
      </RulesSection>
      <RulesSection section={text.call}>
        <div class="figure" aria-hidden="true">
          {face('lion2')}
          {face('fox3')}
          {face('wild2')}= 4 <Picture name="lion" />
        </div>
      </RulesSection>
      <RulesSection section={options.specials ? cards : { title: cards.title }}>
        <div class="card-list">
          {explained.map((card) => (
            <CardNote key={card} picture={face(card)} name={cardName(card)}>
              {effectOf(card, options)}
            </CardNote>
          ))}
        </div>
      </RulesSection>
      <RulesSection section={{ ...end, lines: [end.limit(options)] }} />
      <Rulings rulings={text.rulings} credit={text.credit} />
    </>
  );
}

export function ZooRules({ options }: RulesProps) {
  return <Lazy load={loadArt}>{() => <Illustrated options={fullOptions(ZOO_OPTIONS, options)} />}</Lazy>;
}
