export const TRIAL_TEXT = {
  trial: "Trial",
  toggle: "Begin a trial, or keep it",
  dropCommand: "Drop the trial",
  banner: "On trial",
  keep: "Keep",
  drop: "Drop back",
  begun: "Trial begun. This position is bookmarked.",
  kept: "Trial kept.",
  dropped: "Trial dropped. Back at the bookmark.",
};
