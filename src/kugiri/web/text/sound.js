export const SOUND_TEXT = {
  music: { label: "Music", note: "Quiet strings, made up as you play." },
  effects: { label: "Effects", note: "A short sound for each move, and for the finish." },
};
