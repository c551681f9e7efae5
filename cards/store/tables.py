"""The tables. JSON columns are text, and are always replaced whole."""

from sqlmodel import Field, SQLModel


class SetRow(SQLModel, table=True):
    __tablename__ = "card_set"

    id: str = Field(primary_key=True)
    position: int
    name: str = Field(unique=True)
    # The set's JSON, without its cards.
    data: str
    # New at every write, so that a writer can tell that another came between.
    revision: str


class CardRow(SQLModel, table=True):
    __tablename__ = "card"

    set_id: str = Field(primary_key=True, foreign_key="card_set.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    position: int
    kind: str
    fields: str


class AssetRow(SQLModel, table=True):
    __tablename__ = "asset"

    digest: str = Field(primary_key=True)
    data: bytes


# The next two outlive their set, so that undoing its deletion brings them back.
class VersionRow(SQLModel, table=True):
    __tablename__ = "set_version"

    id: str = Field(primary_key=True)
    set_id: str = Field(index=True)
    name: str
    saved_at: str
    data: str


class NoteRow(SQLModel, table=True):
    __tablename__ = "note"

    id: str = Field(primary_key=True)
    set_id: str = Field(index=True)
    card_id: str
    written_at: str
    text: str


class MemoRow(SQLModel, table=True):
    """Small records under a topic and a key, such as print presets."""

    __tablename__ = "memo"

    topic: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    data: str


class CampaignRow(SQLModel, table=True):
    """It outlives its set too: its sessions hold their own cards."""

    __tablename__ = "campaign"

    id: str = Field(primary_key=True)
    created_at: str
    data: str


class SessionRow(SQLModel, table=True):
    __tablename__ = "session"

    id: int | None = Field(default=None, primary_key=True)
    campaign_id: str = Field(index=True, foreign_key="campaign.id", ondelete="CASCADE")
    # Where it stands in its steps, who plays, and how it is going.
    data: str
    revision: str


class SessionCardsRow(SQLModel, table=True):
    """A set as sessions copied it, compressed. Sessions with the same cards share a row."""

    __tablename__ = "session_cards"

    id: int | None = Field(default=None, primary_key=True)
    digest: str = Field(unique=True)
    data: bytes


class StepRow(SQLModel, table=True):
    __tablename__ = "step"

    session_id: int = Field(primary_key=True, foreign_key="session.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    cards_id: int = Field(foreign_key="session_cards.id")
    data: bytes
