NOTE_ANIMATIONS = """() => {
    window.played = new Set();
    const board = document.querySelector(".board");
    new MutationObserver(() => {
        for (const each of board.getAnimations({ subtree: true })) played.add(each.animationName);
    }).observe(board, { subtree: true, childList: true });
}"""


async def test_other_peoples_hops_arc_unless_motion_is_reduced(duel, browse):
    ann, bob = await duel()
    tab = await browse(ann.state.invite, twin=bob)
    await tab.shows("Ann to move")
    await tab.page.evaluate(NOTE_ANIMATIONS)

    await ann.move("o1-m7")
    await tab.shows("Your turn")
    assert await tab.page.evaluate("[...played]") == []

    await tab.page.emulate_media(reduced_motion="no-preference")
    await bob.wait_for(lambda state: state.moves == 1)
    await bob.move("c1-e7")
    await tab.shows("Ann to move")
    assert await tab.page.evaluate("[...played].sort()") == ["arc", "travel"]
