"""Hands out a bag of treats to pets in random order each day; every treat is eaten or buried."""

from random import randint, random, shuffle


class Pet:
    def __init__(self, greed: float) -> None:
        self.greed = greed
        self.eaten = 0
        self.buried = 0
        self.visits = 0

    def offer(self, treats: int) -> None:
        self.visits += 1
        if random() < self.greed:
            self.eaten += treats
        else:
            self.buried += treats


def run(size: int) -> list[int]:
    pets = [Pet(0.3 + i * 0.05) for i in range(12)]
    leftovers = 0
    for day in range(size):
        bag = 40 + day % 9
        shuffle(pets)
        for pet in pets:
            handful = min(bag, randint(1, 5))
            pet.offer(handful)
            bag -= handful
        leftovers += bag
    given = sum(pet.eaten + pet.buried for pet in pets)
    return [given + leftovers, sum(pet.visits for pet in pets)]
