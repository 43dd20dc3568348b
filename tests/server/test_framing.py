from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import BINARY, PING, TEXT, Frame

from starhop_server.sockets.framing import is_whole_frames, short_message

LENGTHS = st.sampled_from([0, 1, 125, 126, 300])
FRAMES = st.builds(
    Frame, st.sampled_from([BINARY, TEXT]), LENGTHS.map(bytes), st.booleans()
) | st.just(Frame(PING, b"hi"))


@given(st.lists(FRAMES, min_size=1, max_size=3))
def test_a_read_is_whole_only_if_it_ends_with_a_frame(frames):
    data, ends = b"", {0}
    for frame in frames:
        data += frame.serialize(mask=True)
        ends.add(len(data))
    assert {end for end in range(len(data) + 1) if is_whole_frames(data[:end])} == ends


@given(FRAMES)
def test_only_one_whole_short_message_skips_the_parser(frame):
    data = frame.serialize(mask=True)
    is_short = frame.fin and frame.opcode is not PING and len(frame.data) < 126
    assert short_message(data) == ((frame.data, frame.opcode is BINARY) if is_short else None)
    for other in (data[:-1], data + data, frame.serialize(mask=False)):
        assert short_message(other) is None
