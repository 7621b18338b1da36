from django.apps import apps

from campaigns.models import Row
from campaigns.models.journal import fields_of
from legwork import demo


def typed_values(rows):
    return {
        row.id: {name: repr(getattr(row, name)) for name in fields_of(type(row))} for row in rows
    }


def test_plain_sql_loads_what_the_orm_does(db):
    demo.sign_in_links()
    compared = set()
    for model in (each for each in apps.get_models() if issubclass(each, Row)):
        by_the_orm = typed_values(model._default_manager.all())
        assert typed_values(model.raw_where("1 = 1")) == by_the_orm
        compared |= {model.__name__} if by_the_orm else set()
    assert compared >= {"Campaign", "Member", "Event", "Character", "Item", "Job"}
