from msgspec.structs import replace

from starhop_server.rooms import chat, consent, lobby, matches, membership, seating
from tests.support.rooms import POLICY, Table, visitor

THREE = "human human human"


def reshape(table, seats, rules=None, **options):
    table.do(lobby.configure, "Ann", seats and seats.split(), rules, options)


def test_the_host_changes_the_table_and_people_keep_their_seats_where_they_can():
    table = Table("human gentle gentle human")
    reshape(table, "human sharp human", {"play_on": True}, first=2, hints=False)
    assert table.names == ["Ann", "Otter", "Ben"]
    assert table.start().room.game.to_move == 2
    assert (table.room.rules.play_on, table.room.options.hints) == (True, False)


def test_a_change_that_fails_in_part_changes_nothing():
    table = Table()
    before = table.room
    assert (
        table.refusal(lobby.configure, "Ann", ["human", "sharp"], None, {"pace": 5}) == "bad_setup"
    )
    assert table.refusal(lobby.configure, "Ann", None, {"teams": True}, {}) == "bad_setup"
    assert table.refusal(lobby.configure, "Ben", None, None, {"pace": 5}) == "not_host"
    assert table.room is before


def test_after_the_start_only_the_pace_and_the_listing_change():
    table = Table().start()
    reshape(table, None, pace=5, listed=True)
    assert table.room.options.pace == 5
    assert table.refusal(lobby.configure, "Ann", None, None, {"undo": False}) == "wrong_phase"


def test_free_seats_get_campers_of_the_chosen_level():
    assert [seat.kind for seat in Table(THREE, fill="sharp").start().room.seats] == [
        "human",
        "human",
        "sharp",
    ]


def test_play_on_is_suggested_to_several_people_where_it_would_matter():
    assert lobby.suggestions(Table(THREE).room) == ["play_on"]
    for table in (Table(), Table(THREE, others=""), Table(THREE, rules={"anti_blocking": True})):
        assert lobby.suggestions(table.room) == []


def test_the_first_person_is_red_and_a_paint_follows_its_person():
    table = Table("gentle human human human")
    assert table.room.paints[1] == "red"
    assert table.refusal(seating.paint, "Ben", 2, "red") == "not_allowed"
    assert table.refusal(seating.paint, "Ben", 1, "blue") == "not_seated"
    table.do(seating.paint, "Ben", 2, " Purple")
    table.do(consent.ask_seat, "Ben", 0, None)
    assert (table.names, table.room.paints[0]) == (["Ben", "Ann", "Owl", None], "purple")
    assert table.refusal(consent.ask_seat, "Ben", 1, None) == "room_full"


def test_people_who_share_a_device_each_have_a_seat_and_a_name():
    table = Table(THREE)
    table.do(seating.add_guest, "Ann", "Kit", 2)
    assert table.refusal(seating.add_guest, "Ben", "Lou", 2) == "room_full"
    table.start().play(None, None, None)
    assert (table.names, table.room.moves) == (["Ann", "Ben", "Kit"], 3)


def test_someone_who_is_removed_stays_out_and_someone_unseated_watches():
    table = Table(THREE, "Ben Cat")
    assert table.refusal(seating.vacate, "Ben", 2) == "not_host"
    table.do(seating.vacate, "Ann", 2)
    table.do(membership.remove, "Ann", "Ben")
    assert (table.names, list(table.room.members)) == (["Ann", None, None], ["Ann", "Cat"])
    assert table.refusal(membership.join, visitor("Ben"), True) == "not_allowed"
    assert Table().start().refusal(membership.remove, "Ann", "Ben") == "not_allowed"


def test_a_mute_outlasts_leaving_and_coming_back():
    table = Table()
    table.do(membership.mute, "Ann", "Ben", True)
    table.do(membership.leave, "Ben")
    table.join("Ben")
    assert table.refusal(chat.say, "Ben", "Hi", None) == "not_allowed"
    table.do(membership.mute, "Ann", "Ben", False)
    table.do(chat.say, "Ben", "Hi", None)
    assert table.log[-1].text == "Hi"


def test_the_host_passes_to_a_person_before_a_bot_or_to_whoever_is_chosen():
    table = Table(THREE, "Bot Cat")
    table.do(membership.leave, "Ann")
    assert table.room.host == "Cat"
    table.do(membership.hand_over, "Cat", "Bot")
    assert table.refusal(matches.start, "Cat") == "not_host"


def test_a_full_log_refuses_changes_to_the_lobby_and_newcomers():
    table = Table()
    table.room = replace(table.room, seq=POLICY.log_entries)
    assert table.refusal(seating.paint, "Ann", 0, "green") == "not_allowed"
    assert table.refusal(membership.join, visitor("Cat"), True) == "not_allowed"


def test_the_first_move_follows_its_person():
    table = Table("human human human human", first=1)
    table.do(consent.ask_seat, "Ben", 3, None)
    assert table.room.options.first == 3
    reshape(table, "human human")
    assert table.names[table.room.options.first] == "Ben"


def test_the_owner_of_a_shared_device_sits_again_without_moving_their_guest():
    table = Table("human human gentle", others="")
    table.do(seating.add_guest, "Ann", "Kit", 1)
    for seat, names in [(0, ["Ann", "Kit", "Owl"]), (2, [None, "Kit", "Ann"])]:
        table.do(seating.vacate, "Ann", 0)
        assert table.room.own_seat("Ann") is None
        table.do(consent.ask_seat, "Ann", seat, None)
        assert table.names == names


def test_those_who_wait_at_a_full_lobby_are_seated_in_turn():
    table = Table()
    table.join("Wendy", watch=True)
    for name in ("Cat", "Dan"):
        table.do(membership.join, visitor(name), False, True)
    reshape(table, THREE)
    assert table.names == ["Ann", "Ben", "Cat"]
    table.do(seating.vacate, "Ann", 2)
    assert table.names == ["Ann", "Ben", "Dan"]
    assert not any(member.waiting for member in table.room.members.values())
    assert table.start().refusal(membership.join, visitor("Eve"), False, True) == "room_full"
