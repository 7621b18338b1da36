"""Examples of what an open table, and life at home, add."""

from tests.contract.steps import ann, bob, dm
from tests.contract.world import ASK, OPEN, PROJECT, STORY, TURNS
from tests.pictures import picture

SIGNED = ann("sign-up", "mill", character="@ilo")
ONE_SEAT = dm("edit-job", "mill", seats=1)
BARROW = dm("plan-job", title="The Barrow", leg_count=2).called("barrow")
TWO_OUT = [
    OPEN,
    BARROW,
    dm("depart", "mill", party=["@ilo"]),
    dm("depart", "barrow", party=["@bram"]),
]
PORTRAIT = dm("set-client-picture", "reeve", file=picture("green"))
STRANGER = dm("add-client", name="Hush, stranger").called("stranger")
GIVES = {"item": "Arrows", "quantity": 2, "copper": "1 gp", "note": "Straight ones."}

OPEN_TABLE = [
    dm("edit-job", "mill", starts_at="2031-01-07T19:00:00+01:00", seats=4, min_level=2, dm="@dm"),
    dm("offer-job", "draft", seats=3, max_level=5).after(OPEN, BARROW.called("draft")),
    dm("edit-job", "mill", follows="@made").after(BARROW.called("made")).in_secret(),
    SIGNED.after(OPEN, ONE_SEAT).not_among_bobs_choices(),
    ann("drop-out", "mill", character="@ilo")
    .after(OPEN, ONE_SEAT, SIGNED, bob("sign-up", "mill", character="@bram"))
    .not_among_bobs_choices(),
    dm("withdraw-job", "mill").after(OPEN, SIGNED),
    dm("depart", "mill").after(OPEN, SIGNED),
    dm("depart", "draft", party=["@bram"]).after(OPEN, BARROW.called("draft"), TWO_OUT[2]),
    dm("pass-day", job="@mill").after(*TWO_OUT),
    dm("start-fight", job="@barrow", foes=[{"name": "Wolf"}]).after(*TWO_OUT),
    dm("set-place", job="home", country="sparse").after(*TWO_OUT),
    dm("finish", "barrow", outcome="completed").after(*TWO_OUT),
    dm("leave-party", "mill", character="@ilo").after(*TWO_OUT, dm("start-fight", job="@mill")),
    dm("ask-for-roll", skill="stealth", job="@barrow").after(*TWO_OUT, ASK),
    ann("next-turn", job="home").after(OPEN, *TURNS),
]

AT_HOME = [
    dm("add-client", name="Old Marl", description="Keeps the ferry.", at_home=True),
    dm("edit-client", "reeve", description="Tired.", at_home=True),
    PORTRAIT,
    dm("set-client-picture", "stranger", file=picture("black")).after(STRANGER).in_secret(),
    dm("remove-client-picture", "reeve").after(PORTRAIT),
    PROJECT,
    ann("start-project", "ilo", name="Fletching", things=[{"item": "@crowbar"}], gives=GIVES),
    dm("finish-project", "brew", override=True).after(PROJECT),
    ann("abandon-project", "brew").after(PROJECT),
    dm("finish", "mill", outcome="failed").after(PROJECT, dm("depart", "mill", party=["@bram"])),
    STORY.after(dm("depart", "mill", party=["@ilo"])).or_anyone(),
    ann("delete-story", "line").after(dm("depart", "mill", party=["@ilo"]), STORY),
]
