import { privacyText } from '../../generated/text/privacy.ts';
import { onlineServer } from '../online/server-address.ts';
import { Dialog } from '../ui/dialog.tsx';
import { RulesSection } from '../ui/rules-page.tsx';

/** What is stored, and for how long. Whoever changes that must change locales/en/privacy.pot too. */
export function PrivacyDialog() {
  const text = privacyText();
  const server = onlineServer();
  return (
    <Dialog title={text.title} class="roomy rules">
      <p>{text.summary}</p>
      {[text.device, text.server, text.others, text.host].map((section) => (
        <RulesSection key={section.title} section={section} />
      ))}
      <p class="aside">{server ? text.serverAt({ host: new URL(server).host }) : text.noServer}</p>
    </Dialog>
  );
}
