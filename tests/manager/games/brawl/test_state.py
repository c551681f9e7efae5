from dataclasses import fields

from manager.games.brawl import Throw


def test_a_copy_of_a_throw_has_every_field():
    other = {
        bool: lambda v: not v,
        int: lambda v: v + 1,
        str: lambda v: v + "x",
        tuple: lambda v: ("x",),
    }
    plain = Throw("red")
    values = (getattr(plain, field.name) for field in fields(Throw))
    throw = Throw(*(other[type(value)](value) for value in values))
    assert throw.copy() == throw
    assert throw.copy() is not throw
