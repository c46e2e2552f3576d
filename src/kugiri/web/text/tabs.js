export const TABS_TEXT = { games: "Games" };
