import './list.css';
import { houseText } from '../../../generated/text/house-rules.ts';
import type { Seating } from '../../core/record.ts';
import { type RuleWords, rulesInForce } from '../../games/house-rules.ts';

export function RuleList({ rules }: { rules: readonly RuleWords[] }) {
  return (
    <ul class="house-rules">
      {rules.map(({ name, sentence }) => (
        <li key={name}>
          <b>{name}</b> <span>{sentence}</span>
        </li>
      ))}
    </ul>
  );
}

export type RulesOfMatch = Pick<Seating, 'game' | 'options'>;

/** A match's house rules, each with its name and its sentence. Nothing under the standard rules. */
export function HouseRuleList({ game, options }: RulesOfMatch) {
  const rules = rulesInForce(game, options);
  return rules.length > 0 ? <RuleList rules={rules} /> : null;
}

/** The same under a heading, with whose they are. */
export function HouseRulesNote({ game, options, title }: RulesOfMatch & { title?: string }) {
  const [text, rules] = [houseText(), rulesInForce(game, options)];
  if (rules.length === 0) return null;
  return (
    <section class="house-note">
      <h3>{title ?? text.inForce}</h3>
      <RuleList rules={rules} />
      <p class="aside">{text.ours}</p>
    </section>
  );
}

/** The names alone, in one line. */
export function ruleNames({ game, options }: RulesOfMatch): string {
  const names = rulesInForce(game, options).map(({ name }) => name);
  return names.length > 0 ? names.join(' · ') : houseText().none;
}
