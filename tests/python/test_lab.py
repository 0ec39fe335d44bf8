"""The lab and the finders, each checked by a naive run of its answer."""

import multiprocessing
import os
import pickle
import signal
import threading
import unittest

import lifewright as lw
from support import GLIDER, as_dict, naive_run

glider = lw.Pattern(GLIDER)
block = lw.Pattern("2o$2o!")


def census_of(pattern):
    return pattern.census()


class Lab(unittest.TestCase):
    def test_identify(self):
        identity = glider.identify()
        self.assertEqual((identity.name, identity.kind, identity.period, identity.dx, identity.dy),
                         ("Glider", "spaceship", 4, 1, 1))
        self.assertEqual(lw.library["Gosper glider gun"].identify().objects, {"xq4_153": 1})
        self.assertEqual(lw.library["r-pentomino"].identify(max_generations=50).kind, "unknown")

    def test_identify_in_a_rule_of_three_states(self):
        identity = lw.Pattern("2A$2B!", "/2/3").identify()
        self.assertEqual((identity.kind, identity.period, identity.dy), ("spaceship", 1, -1))

    def test_a_census_crosses_between_processes(self):
        with multiprocessing.Pool(1) as pool:
            ash, = pool.map(census_of, [lw.library["r-pentomino"]])
        self.assertEqual((ash["xs4_33"], ash["xq4_153"], ash["xs99_0"]), (8, 6, 0))
        self.assertEqual((ash.settled, ash.generation, ash.population), (True, 1103, 116))
        self.assertEqual(ash.names["xs4_33"], "Block")

    def test_the_library(self):
        entry = lw.library.search("Gosper glider gun")[0]
        self.assertEqual((entry.period, entry.pattern), (30, lw.library["gosper-glider-gun"]))
        self.assertIn("GGG", entry.aliases)
        self.assertEqual(lw.library.search("Snark")[0].part["repeat_time"], 43)
        self.assertIsNone(lw.library.search("Glider")[0].part)
        self.assertIn("lwss", lw.library)
        self.assertNotIn("no such pattern", lw.library)

    def test_soup_searches_add_up(self):
        whole = lw.search_soups(30, seed=2**64 - 1, symmetry="C2")
        halves = [lw.search_soups(15, first=first, seed=2**64 - 1, symmetry="C2")
                  for first in (0, 15)]
        self.assertEqual(pickle.loads(pickle.dumps(sum(halves))), whole)
        self.assertEqual(whole.soup(whole.samples["xs4_33"][0]).census()["xs4_33"] > 0, True)
        self.assertRaises(lw.InputError, lambda: whole + halves[0])
        self.assertRaisesRegex(lw.Error, "two", lw.search_soups, 1, rule="/2/3")

    def test_random_fill(self):
        soup = lw.random_fill((-5, 3, 100, 100), 0.25, seed=1)
        self.assertEqual(soup.bounds, (-5, 3, 100, 100))
        self.assertAlmostEqual(soup.population, 2500, delta=200)
        self.assertNotEqual(soup, lw.random_fill((-5, 3, 100, 100), 0.25, seed=2))

    def test_collisions_and_outcomes(self):
        kills = [each for each in lw.collide(block) if not each.objects]
        self.assertTrue(kills)
        for each in kills:
            self.assertEqual(naive_run(as_dict(each.pattern), each.lifespan), {})
            self.assertEqual(lw.outcome(block, each.pattern - block).lost["xs4_33"], 1)
        self.assertIsNone(lw.outcome(block, glider.moved(20, 0)).contact)

    def test_circuits(self):
        conduit = lw.library["fx77"]
        part = lw.part(conduit)
        self.assertEqual((part.role, part.delay, part.body[1]), ("conduit", 77, part.body))
        self.assertIsNone(lw.part(lw.library["r-pentomino"]))
        self.assertEqual(lw.trace(conduit).outputs[0].generation, 77)
        herschel = lw.Pattern("2bo$3o$obo$o!").moved(66, 9)
        route = lw.route(conduit, herschel)
        self.assertEqual(route.pattern[route.time] & herschel, herschel)
        oscillator = lw.build_oscillator(59)
        self.assertEqual(naive_run(as_dict(oscillator), 59), as_dict(oscillator))
        self.assertEqual(lw.build_gun(101).identify().period, 101)


class Finders(unittest.TestCase):
    def test_still_lifes(self):
        line = lw.Pattern("4o!")
        solution = lw.solve_still(line, margin=3)
        self.assertEqual((solution.result, solution.proved_least), ("found", True))
        self.assertEqual(solution.pattern.clipped(line.bounds), line)
        self.assertEqual(naive_run(as_dict(solution.pattern), 1), as_dict(solution.pattern))
        self.assertEqual(lw.solve_still(line, margin=0).result, "impossible")
        welded = lw.weld(block | block.moved(2, 1)).pattern
        self.assertEqual(naive_run(as_dict(welded), 1), as_dict(welded))

    def test_parents(self):
        beehive = lw.Pattern("xs6_696").moved(-30, 9)
        parent = lw.solve_parent(beehive, 2).pattern
        self.assertEqual(naive_run(as_dict(parent), 2), as_dict(beehive))

    def test_periodic(self):
        ship = lw.solve_periodic((10, 10, 5, 5), 4, -1, 1).pattern
        self.assertEqual(naive_run(as_dict(ship), 4), as_dict(ship.moved(-1, 1)))
        self.assertFalse(lw.solve_periodic((0, 0, 3, 3), 3))
        self.assertEqual(lw.solve_periodic((0, 0, 20, 20), 19, seconds=0).result, "unknown")

    def test_catalysts(self):
        placements = lw.catalyse(glider, ["eater 1"], absorb=True, at=20)
        self.assertTrue(placements)
        for each in placements:
            self.assertEqual(naive_run(as_dict(each.pattern), 20), as_dict(each.pieces))
        self.assertRaisesRegex(lw.InputError, "one of", lw.catalyse, glider, [block])

    def test_recipes(self):
        recipe = lw.synthesise(block.moved(7, -7), rewind=10)[0]
        self.assertEqual(recipe.gliders, 2)
        self.assertEqual(naive_run(as_dict(recipe.pattern), recipe.generations),
                         as_dict(block.moved(7, -7)))


class LongCalls(unittest.TestCase):
    def test_they_release_the_gil_and_answer_ctrl_c(self):
        # A shell starts a background job with the signal ignored, and Python then leaves it so.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        chaos = lw.random_fill((0, 0, 100, 100), rule="B2/S")
        calls = [lambda: chaos[2**40], lambda: lw.search_soups(2**50),
                 lambda: chaos.identify(10**8), lambda: lw.solve_periodic((0, 0, 16, 16), 19)]
        for number, call in enumerate(calls):
            # None of them ends by itself, and the signal is sent only once this thread has had a
            # few turns, which it gets only if the call lets go of the GIL.
            started = threading.Event()

            def interrupt():
                started.wait()
                sum(range(2_000_000))
                os.kill(os.getpid(), signal.SIGINT)

            thread = threading.Thread(target=interrupt)
            thread.start()
            with self.subTest(number), self.assertRaises(KeyboardInterrupt):
                started.set()
                call()
            thread.join()
        self.assertEqual(glider[4], glider.moved(1, 1))


if __name__ == "__main__":
    unittest.main()
