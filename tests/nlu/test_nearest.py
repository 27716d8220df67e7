import random

from rapidfuzz.distance import OSA

from nlu.people.nearest import NearestKeys


def test_no_near_key_is_ruled_out():
    chance = random.Random(0)

    def word():
        return "".join(chance.choices("abcdeTH0'é", k=chance.randint(0, 8)))

    keys = [word() for _ in range(1500)]
    nearest = NearestKeys(keys)
    for key in (word() for _ in range(100)):
        by_distance = sorted((OSA.distance(key, other), place) for place, other in enumerate(keys))
        assert nearest.to(key) == [place for distance, place in by_distance[:25] if distance <= 3]
