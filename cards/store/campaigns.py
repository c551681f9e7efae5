"""Reading and writing campaigns."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import TypeVar

from pydantic import TypeAdapter
from sqlmodel import Session, col, delete, select

from cards.campaign import Campaign
from cards.messages import InputError, msg
from cards.store.columns import checked, now
from cards.store.database import ChangedElsewhere, Database
from cards.store.sessions import drop_unused_cards, read_session
from cards.store.tables import CampaignRow, SessionRow

Row = TypeVar("Row", CampaignRow, SessionRow)

_CAMPAIGN = TypeAdapter(Campaign)


class Campaigns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Campaign]:
        """Oldest first."""
        with self._database.reading() as session:
            rows = session.exec(select(CampaignRow).order_by(col(CampaignRow.created_at))).all()
        return [_read(row) for row in rows]

    def get(self, id: str) -> Campaign:
        with self._database.reading() as session:
            row = session.get(CampaignRow, id)
        if row is None:
            raise InputError(msg("That campaign is no longer in the project."))
        return _read(row)

    def find(self, set_id: str, name: str) -> Campaign | None:
        """The set's campaign that has this name in any language."""
        return next((c for c in self.all() if c.set_id == set_id and c.is_called(name)), None)

    def add(self, campaign: Campaign) -> Campaign:
        with self._database.recording() as session:
            self._require_own_name(campaign)
            session.add(CampaignRow(id=campaign.id, created_at=now(), data=_written(campaign)))
        return campaign

    def update(self, before: Campaign, after: Campaign) -> Campaign:
        """Stores what differs between the two, unless another program changed the same thing."""
        names = (field.name for field in fields(Campaign))
        changes = {n: getattr(after, n) for n in names if getattr(before, n) != getattr(after, n)}
        with self._database.recording() as session:
            stored = self.get(before.id)
            if any(getattr(stored, name) != getattr(before, name) for name in changes):
                raise ChangedElsewhere(self._database.path)
            merged = replace(stored, **changes)
            self._require_own_name(merged)
            session.get_one(CampaignRow, merged.id).data = _written(merged)
        return merged

    def delete(self, id: str) -> None:
        """With all its sessions."""
        with self._database.writing() as session:
            session.exec(delete(CampaignRow).where(col(CampaignRow.id) == id))
            drop_unused_cards(session)

    def delete_damaged(self) -> None:
        """Campaigns and sessions that cannot be read. A backup keeps them."""
        self._database.back_up()
        with self._database.writing() as session:
            _delete_unreadable(session, CampaignRow, _read)
            _delete_unreadable(session, SessionRow, read_session)
            drop_unused_cards(session)

    def _require_own_name(self, campaign: Campaign) -> None:
        if not campaign.name.main.strip():
            raise InputError(msg("A campaign needs a name."))
        others = [c for c in self.all() if c.set_id == campaign.set_id and c.id != campaign.id]
        for name in (campaign.name.main, *campaign.name.translations.values()):
            if any(other.is_called(name) for other in others):
                raise InputError(msg("This set already has a campaign named “{name}”.", name=name))


def _delete_unreadable(session: Session, table: type[Row], read: Callable[[Row], object]) -> None:
    for row in session.exec(select(table)).all():
        try:
            read(row)
        except InputError:
            session.delete(row)
    session.flush()


def _read(row: CampaignRow) -> Campaign:
    return replace(checked(_CAMPAIGN, row.data), id=row.id)


def _written(campaign: Campaign) -> str:
    text = _CAMPAIGN.dump_json(campaign, exclude={"id"}, warnings="error").decode()
    checked(_CAMPAIGN, text)
    return text
