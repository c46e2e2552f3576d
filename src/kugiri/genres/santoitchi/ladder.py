"""Santoitchi's techniques, simplest first."""

from kugiri.core.level import Level
from kugiri.core.marks import Kind
from kugiri.core.technique import Ladder, Technique
from kugiri.genres.santoitchi import techniques, weighing, wording
from kugiri.genres.santoitchi.sheet import Sheet

LADDER = Ladder(
    sheet=Sheet,
    techniques=(
        Technique("beside-shade", Level.EASY, techniques.beside_shade, routine=True),
        Technique("little-room", Level.EASY, techniques.little_room),
        Technique("count-met", Level.EASY, techniques.count_met),
        Technique("count-needed", Level.EASY, techniques.count_needed),
        Technique("out-of-reach", Level.EASY, techniques.out_of_reach),
        Technique("only-reach", Level.EASY, techniques.only_reach),
        Technique("one-shape", Level.EASY, techniques.one_shape),
        Technique("shapes-fit", Level.MEDIUM, weighing.shapes_fit),
        Technique("wrong-count", Level.MEDIUM, weighing.wrong_count),
        Technique("shade-count", Level.MEDIUM, techniques.shade_count, far=True),
        Technique("competing", Level.HARD, weighing.competing, far=True),
        Technique("stranding", Level.HARD, weighing.stranding, far=True),
        Technique("ways-agree", Level.HARD, weighing.ways_agree),
    ),
    fault=weighing.fault,
    lessons=wording.LESSONS,
    say=wording.say,
    required=frozenset({Kind.SHADED, Kind.OWNER}),
)
