export const SETTINGS_TEXT = {
  title: "Settings",
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  errors: {
    label: "Mark broken rules",
    note: "Shows them as you draw. It never looks at the answer.",
  },
  clock: { label: "Show the clock", note: "It keeps time while hidden." },
  letterKeys: {
    label: "Single-key shortcuts",
    note: "Such as Z for Undo. Turn off for voice control.",
  },
};
