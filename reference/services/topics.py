"""The reference's topics, and which of them a table has any use for."""

from dataclasses import dataclass

from campaigns.models import Member


@dataclass(frozen=True)
class Topic:
    name: str
    title: str
    in_play: bool = True

    @property
    def template(self) -> str:
        return f"reference/topics/{self.name}.html"


def topics_for(member: Member) -> dict[str, Topic]:
    house = member.campaign.house
    jobs = house.job_cycle
    topics = [
        Topic("dice", "Resource dice", not house.supply),
        Topic("supply", "Supply", house.supply),
        Topic("restocking", "Getting more"),
        Topic("capacity", "Capacity", house.capacity),
        Topic("days", "Days and rations"),
        Topic("flashback", "The flashback item", house.has_flashback),
        Topic("improvising", "Improvised gear"),
        Topic("odds", "The odds"),
        Topic("checks", "Checks"),
        Topic("typed-dice", "Typing dice"),
        Topic("rests", "Health and rests"),
        Topic("classes", "Classes and slots"),
        Topic("attacks", "Attacks and AC"),
        Topic("fights", "Fights"),
        Topic("conditions", "Conditions"),
        Topic("dying", "Dying"),
        Topic("legs", "Jobs and legs", jobs),
        Topic("interlude", "The interlude", jobs),
        Topic("site", "The job site", jobs),
        Topic("scavenging", "Scavenging", jobs and house.scavenging),
        Topic("homecoming", "Homecoming and levels" if jobs else "Levels"),
        Topic("home", "Home"),
        Topic("open-table", "Open tables", jobs and house.open_table),
        Topic("scenes", "Scenes, and making a job", jobs and member.is_dm),
        Topic("pacing", "Pacing", jobs and member.is_dm),
        Topic("table", "At the table"),
    ]
    return {topic.name: topic for topic in topics if topic.in_play}
