import { switchRow } from "../settings/rows.js";
import { SOUND_TEXT } from "../text/sound.js";

export function settingsRows() {
  const { music, effects } = SOUND_TEXT;
  return [
    switchRow("music", music.label, music.note),
    switchRow("effects", effects.label, effects.note),
  ];
}
