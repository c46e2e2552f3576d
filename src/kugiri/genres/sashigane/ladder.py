"""Sashigane's techniques, simplest first."""

from kugiri.core.level import Level
from kugiri.core.marks import Kind
from kugiri.core.technique import Ladder, Technique
from kugiri.genres.sashigane import techniques, weighing, wording
from kugiri.genres.sashigane.sheet import Sheet

LADDER = Ladder(
    sheet=Sheet,
    techniques=(
        Technique("arrow", Level.EASY, techniques.arrow, routine=True),
        Technique("arm-sides", Level.EASY, techniques.arm_sides, routine=True, afterthought=True),
        Technique("size-met", Level.EASY, techniques.size_met),
        Technique("circle-edge", Level.EASY, techniques.circle_edge),
        Technique("dead-end", Level.EASY, techniques.dead_end),
        Technique("run-on", Level.EASY, techniques.run_on),
        Technique("bend-here", Level.EASY, techniques.bend_here),
        Technique("two-bends", Level.EASY, techniques.two_bends),
        Technique("no-bend", Level.EASY, techniques.no_bend),
        Technique("one-fit", Level.EASY, weighing.one_fit, far=True),
        Technique("size-fits", Level.MEDIUM, weighing.size_fits, far=True),
        Technique("only-reach", Level.MEDIUM, weighing.only_reach, far=True),
        Technique("where-to-bend", Level.MEDIUM, weighing.where_to_bend, far=True),
        Technique("stranding", Level.HARD, weighing.stranding, far=True),
        Technique("ways-agree", Level.HARD, weighing.ways_agree, far=True),
    ),
    fault=weighing.fault,
    lessons=wording.LESSONS,
    say=wording.say,
    required=frozenset({Kind.BORDER}),
)
