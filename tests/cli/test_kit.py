"""Faults in the declarations of machines, and the kit under random play."""
import random

from tests.harness import ProjectTest, ROOM

FAULTS = {
    "{}": "`states` is a table of 1 to 256",
    "{ states = { a = {}, b = {} } }": "`start` must name",
    "{ start = 'idel', states = { idle = {} } }": 'no state is named "idel" (did you mean "idle"?)',
    "{ wieght = 1, states = { a = {} } }": 'no key "wieght" (did you mean "weight"?)',
    "{ states = { a = 1 } }": 'state "a": a state: table expected',
    "{ states = { a = { wander = true, roll = true } } }": "cannot both move it",
    "{ states = { a = { chase = { speed = 0/0 } } } }": 'state "a": speed:',
    "{ states = { a = { size = { 1 } } } }": "size: number expected",
    "{ states = { a = { 'wall' } } }": "a transition is a table with `on`",
    "{ states = { a = { { on = 'hti' } } } }": '"hti" is unknown',
    "{ states = { a = { { on = 'timer' } } } }": "needs `time`",
    "{ states = { a = { { on = 'wall', time = 1 } } } }": 'a "wall" transition has no key "time"',
    "{ states = { a = { { on = 'wall', to = 'b' } } } }": 'no state is named "b"',
    "{ states = { a = { { on = 'wall', guard = 1 } } } }": "guard: function expected",
    "{ states = { a = { areas = { strikes = 'x' } } } }": 'the list `areas` has no key "strikes"',
    "{ states = { a = { areas = { {} } } } }": "needs `strikes` or `takes`",
    "{ states = { a = { animation = {} } } }": "at least one frame",
    "{ states = { a = { animation = { 'blink' } } } }": 'none named "blink"',
    "{ states = { a = { animation = { { picture = 'nope' } } } } }": "nope",
}


class KitTest(ProjectTest):
    def test_a_wrong_declaration_names_its_line_machine_and_cause(self):
        for declaration, cause in FAULTS.items():
            with self.subTest(declaration):
                self.write("scripts/a.lua", f"\nmachine('m', {declaration})")
                self.assert_fault('scripts/a.lua:2: machine "m"', cause)

    def test_a_machine_may_replace_a_stock_one_but_not_another(self):
        own = "machine('kit.block', { states = { a = {} } })\n"
        self.write("scripts/a.lua", own + "require('rmrun.kit.push')")
        self.play("3")
        self.write("scripts/b.lua", own)
        self.assert_fault("scripts/b.lua:1", "already declared")

    def test_flags_past_the_limit_are_refused(self):
        self.write("scripts/a.lua", "for i = 1, 65 do shared_flags('f' .. i) end")
        self.assert_fault('"f65" is past the limit of 64')

    def test_a_stock_machine_that_was_not_required_says_so(self):
        pot = {"name": "pot", "x": 5, "y": 5, "machine": "kit.pot"}
        self.write("maps/room.json", {"rows": ROOM, "events": [pot]})
        self.assert_fault("maps/room.json", 'no machine is named "kit.pot"; require')

    def test_each_part_works_alone(self):
        for part in "hero jump sword push lift health hud terrain platforms enemy enemies".split():
            with self.subTest(part):
                self.write("scripts/a.lua", f"require('rmrun.kit.{part}')")
                self.assertEqual(self.trace("10 right action", "x")[-1], (5500,))

    def test_random_play_raises_no_error_and_never_enters_a_wall(self):
        self.write("scripts/a.lua", """
            require("rmrun.kit.all")
            common("kit.die", function() V.health = 6 end)
            local names = { "wanderer", "chaser", "shooter", "block", "pot", "pot", "heart", "lift" }
            common("scatter", { trigger = "parallel", run = function()
              map.set_terrain(random(3, 18), random(1, 13), ({ 2, 3, 4, 5, 8, 10, 13, 14, 21 })[random(9)])
              spawn(nil, random(1, 18), random(1, 13), { machine = "kit." .. names[random(#names)] })
              if random(40) == 1 then S.side_view = not S.side_view end
              wait(100)
            end })""")
        pick = random.Random(1)
        keys = ["left", "right", "up", "down", "action", "sword", "jump"]
        held = (" ".join(pick.sample(keys, pick.randint(0, 3))) for _ in range(1000))
        lines = [f"{pick.randint(1, 20)} {some}" for some in held]
        for x, y in self.trace("\n".join(lines), "x,y"):
            self.assertTrue(2050 <= x <= 29950 and 2050 <= y <= 21950, (x, y))
