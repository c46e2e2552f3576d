// Plays charts by hints alone, inside the page, and reports every hint that breaks a promise.
async ({ importer, manner, every }) => {
  const load = (path) => import(new URL(path, importer));
  const [{ shelfCharts }, { Session }, marks, { Guide }, { Hint }, { explanationOf }] =
    await Promise.all(
      [
        "puzzle/charts",
        "state/session",
        "puzzle/marks",
        "hints/choose",
        "hints/hint",
        "hints/steps",
      ].map((name) => load(`${name}.js`)),
    );
  const { agrees, knownMarks, markKey, moveFor } = marks;
  let seed = 1;
  const chance = (odds) => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647 < odds;
  };

  function faultsOf({ step, lead, marks }, known, answer, required) {
    const held = new Set(known);
    const unfounded = [...lead, step].some((each) => {
      const founded = each.premises.every((mark) => held.has(markKey(mark)));
      for (const mark of each.marks) held.add(markKey(mark));
      return !founded;
    });
    const helpers = marks.filter((mark) => !required.has(markKey(mark)));
    return Object.entries({
      "rests on a mark never shown": unfounded,
      "offers nothing new": marks.length === 0 || marks.some((mark) => known.has(markKey(mark))),
      "is wrong": marks.some((mark) => !agrees(mark, answer)),
      nags: manner === "plain" && step.level === "easy" && helpers.length > 0,
    }).flatMap(([fault, found]) => (found ? [fault] : []));
  }

  function play({ puzzle }, explanation) {
    const { answer, steps } = explanation;
    const session = new Session(puzzle);
    const guide = new Guide(puzzle, explanation);
    const needed = session.genre.marksOf(puzzle, answer);
    const required = new Set(needed.map(markKey));
    const draw = (list) => session.apply(moveFor(puzzle, session.drawing, list));
    if (manner === "plain") draw(needed.filter((_, index) => index === 0 || chance(0.1)));
    if (manner === "scattered") draw(steps.flatMap((step) => step.marks).filter(() => chance(0.4)));
    const panel = { show: (view) => Object.assign(panel, { view }) };
    for (let hints = 0; !session.solved; hints++) {
      const offer = guide.offer(session.history);
      if (!offer || hints > steps.length) return ["runs out"];
      const faults = faultsOf(offer, knownMarks(puzzle, session.drawing), answer, required);
      const { position } = session.history;
      new Hint({ session, panel, guide, answer }, offer).begin();
      let presses = 1;
      for (; session.history.position === position && presses < 99; presses++)
        panel.view.onward.run();
      if (presses !== 3 + offer.step.chain.length) faults.push(`takes ${presses} presses`);
      if (faults.length > 0) return faults;
      if (manner === "plain" && !offer.marks.some((mark) => required.has(markKey(mark)))) {
        session.run("undo");
      }
    }
    return [];
  }

  const charts = (await shelfCharts()).filter((_, index) => index % every === 0);
  const faults = [];
  for (const chart of charts) {
    faults.push(...play(chart, await explanationOf(chart)).map((fault) => `${chart.id} ${fault}`));
  }
  return { played: charts.length, faults };
};
