// The ways into the editor: from the atlas, and from a chart.

/** @import { AtlasPage } from "../atlas/screen.js" */
/** @import { Play } from "../play/play.js" */
import { encode } from "../puzzle/link.js";
import { DOOR_TEXT } from "../text/doors.js";
import { linkButton } from "../ui/button.js";

export const PENCIL = "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5";

/** @param {AtlasPage} page */
export function extendAtlas({ nav }) {
  nav.append(linkButton({ label: DOOR_TEXT.editor, icon: PENCIL, look: "quiet", href: "#/edit" }));
}

/** @param {Play} play */
export function install({ menu, attempt, chart }) {
  const onPress = async () => {
    if (await attempt.aid("editor")) location.hash = `#/edit/${encode(chart.puzzle)}`;
  };
  menu.push({ label: DOOR_TEXT.edit, icon: PENCIL, onPress });
}
