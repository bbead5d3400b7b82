import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** What the marks mean. A phone has no room for it until it is asked for. */
export function Key({ hasBlanks }: { hasBlanks: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(() => matchMedia("(min-width: 52rem)").matches);
  return (
    <details id="key" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Key. Choose any mark to see the other answers, or to correct it.</summary>
      <ul>
        <li>
          <span class="speaker voice voice-0" data-label="Name" /> who speaks
        </li>
        <li>
          <span class="mention of-cast voice voice-0">she</span> somebody, in their colour
        </li>
        <li>
          <span class="anaphor">this</span> points back
        </li>
        <li>
          <span class="speaker guess voice voice-0" data-label="Name?" /> dashes are a guess
        </li>
        <li>
          <span class="speaker moved voice voice-0" data-label="Name" /> moved by your last correction
        </li>
        <li>
          <span class="unspoken voice" /> a quote that is not speech
        </li>
        {hasBlanks && (
          <li>
            <span class="blank">___</span> a missing word
          </li>
        )}
        <li>Other nouns and pronouns can be chosen too. The arrow keys move among the marks.</li>
      </ul>
    </details>
  );
}
