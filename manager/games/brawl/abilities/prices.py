"""What things are usually worth to the party, in its HP."""

GOLD = 1.6
SOUL = 3.4
XP = 0.3
# Of one point of damage to an ordinary monster.
DAMAGE = 1.2
HEALING = 0.7
TYPICAL_THROW = 3.0
SCAR = 7.0
