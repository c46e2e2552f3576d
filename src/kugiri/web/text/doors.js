// The ways to the setter's desk. They are apart from its other words, which few visits need.

export const DOOR_TEXT = {
  editor: "Editor",
  edit: "Open in the editor",
  open: "Open",
  share: "Share",
  print: "Print",
  booklet: "Booklet",
};
