import gc

from rules.engine.fight import Fight


async def test_judging_the_next_turn_leaves_no_fight_for_the_collector(table, opening):
    def fights():
        return sum(isinstance(one, Fight) for one in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before = fights()
        await table.type("@alice /done\n@bob /done\n/done actor:Ogre King")
        assert fights() == before
    finally:
        gc.enable()
