"""Which moves a review opens with."""

from starhop_engine import read_record
from starhop_engine.campers import Assessment
from starhop_engine.campers.coach.review import highlights, think_for
from starhop_engine.records.record import Record, Resignation, with_authors

MOVES = read_record('[Players "2"]\n1. n1-m5 d1-e5\n2. n4-m9 d4-e9\n3. m5-l4 e5-f4').entries
FIRST_SEAT_LOSES = Record(seats=2, entries=(*MOVES, Resignation(0)))
SOUND = Assessment(0.0, None)


def mistake(cost, swing):
    return Assessment(cost, (1, 2), swing=swing)


def test_the_turning_point_is_the_losers_mistake_that_mattered_most_and_not_the_dearest():
    verdicts = [SOUND, mistake(3, 0.9), mistake(1, 0.3), SOUND, mistake(4, 0.01), SOUND]
    assert highlights(FIRST_SEAT_LOSES.replay(), verdicts) == (2, None)


def test_the_best_move_is_the_one_with_most_merit_that_its_player_made():
    verdicts = [Assessment(0.0, None, merit=merit) for merit in (0, 1, 3, 2, 0, 0)]
    assert highlights(FIRST_SEAT_LOSES.replay(), verdicts) == (None, 2)
    helped = with_authors(FIRST_SEAT_LOSES, [None, None, "camper", None, None, None])
    assert highlights(helped.replay(), verdicts) == (None, 3)


def test_a_long_game_gets_no_more_thought_in_all():
    assert (think_for(0), think_for(60)) == (1, 1)
    assert round(200 * think_for(200)) == round(2000 * think_for(2000))
