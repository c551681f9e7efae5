"""Short ways to look at an import."""


def column(done, field):
    return [card.fields.get(field, "") for card in done.cards]


def warned(done):
    return "\n".join(finding.message.text() for finding in done.warnings)
