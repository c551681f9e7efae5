"""How a finding or a request points at a definition, where it would name a card's field."""

_PREFIX = "definition:"


def field_of(id: str) -> str:
    return _PREFIX + id


def definition_at(field: str | None) -> str | None:
    return field.removeprefix(_PREFIX) if field and field.startswith(_PREFIX) else None
