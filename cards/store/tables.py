"""The tables that hold sets. JSON columns are text, and are always replaced whole."""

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
