"""Writing a job as a file, and making a planned job from one."""

from collections import defaultdict
from dataclasses import replace
from itertools import count
from typing import IO, Any

from campaigns.limits import LONGEST_NAME
from campaigns.models import Campaign
from campaigns.models.journal import depends_on
from characters.importers.files import load_json
from characters.records.base import JOB_FORMAT, VERSION, check_file, refuse_other_format
from exports.records.fields import Minting, Naming
from exports.records.job_file import JobFile
from exports.records.scenes import LISTS
from exports.services.writing import with_kept_pictures
from fights.models import Creature
from fights.services.mustering import Bestiary
from jobs.fields import CheckName
from jobs.models import Encounter, Job, SecretNote
from jobs.services import pictures, scavenging
from jobs.services.clients import client_called
from rules.monsters import monster_in
from rules.refusal import BadInput, Refusal
from rules.words import match_key

Values = dict[str, Any]
ROOM_FOR_A_NUMBER = 6


def job_as_file(job: Job) -> Values:
    scenes, note = with_kept_pictures(job.campaign, job.encounters.all()), SecretNote.on(job)
    parts = vars(job) | {name: [e for e in scenes if e.table is t] for t, name in LISTS.items()}
    parts |= {"format": JOB_FORMAT, "version": VERSION, "client": job.client and job.client.name}
    parts |= {"dm_notes": note.text, "setting": note, "open_checks": scavenging.as_planned(job)}
    parts |= {"prizes": job.prizes, "monsters": own_monsters(job.campaign, scenes)}
    parts["pictures"] = job.campaign.pictures.filter(id__in=[each.picture_id for each in scenes])
    return JobFile(parts, context={"naming": Naming()}).data


def own_monsters(campaign: Campaign, scenes: list[Encounter]) -> list[Creature]:
    known, keys = Bestiary(campaign), set()
    for scene in scenes:
        for each in scene.enemies:
            if known.find(each.name) is None:
                raise Refusal(
                    f"{scene} has {each.name}, which has left the bestiary. Edit it first."
                )
            keys.add(match_key(each.name))
    return [creature for key, creature in known.own.items() if key in keys]


def read_job(file: IO[bytes]) -> Values:
    document = load_json(file.read())
    refuse_other_format(document, JOB_FORMAT)
    return defaultdict(list, check_file(document, JobFile, minting=Minting()))


def make_job(campaign: Campaign, file: Values) -> Job:
    terms = {name: file[name] for name in ("title", "brief", "proximity", "pay") if name in file}
    job = Job(campaign=campaign, leg_count=len(file["legs"]), **terms)
    job.refuse_without_room()
    job.change(client=client_called(campaign, file["client"]) if file["client"] else None)
    setting = file.get("setting", {})
    SecretNote.on(job).change(
        text=file.get("dm_notes", ""), open_checks=file.get("open_checks"), **setting
    )
    for prize in file["prizes"]:
        job.prizes.create(**prize | {"attempt": CheckName().run_validation(prize["attempt"])})
    known = Bestiary(campaign)
    names = {match_key(e["name"]): adopt(campaign, e, known) for e in file["monsters"]}
    contents = {each["id"]: each["content"] for each in file["pictures"]}
    for table, name in LISTS.items():
        for number, values in enumerate(file[name], start=1):
            scene = Encounter(job=job, table=table, number=number, **values)
            scene.foes = [
                e | {"name": name_here(e["name"], names, known, scene)} for e in scene.foes
            ]
            scene.picture_id = scene.picture_id and pictures.keep(
                campaign, contents[scene.picture_id]
            )
            scene.save()
    pictures.refuse_past_limits(job)
    return job


def adopt(campaign: Campaign, record: Values, known: Bestiary) -> str:
    """Return its name here. A monster of the campaign's, or of the SRD's, is never displaced."""
    written = monster_in(record["figures"])
    stem = written.name[: LONGEST_NAME - ROOM_FOR_A_NUMBER]
    for number in count(1):
        monster = written if number == 1 else replace(written, name=f"{stem} ({number})")
        depends_on(campaign, Creature.fact_of(monster.name))
        holder = known.find(monster.name)
        if holder is None:
            creature = Creature(campaign=campaign, name=monster.name, figures=monster.as_text())
            creature.change(notes=record.get("notes", ""))
            known.own[monster.key] = creature
        if holder in (None, monster):
            break
    return monster.name


def name_here(name: str, adopted: dict[str, str], known: Bestiary, scene: Encounter) -> str:
    monster = known.find(name)
    here = adopted.get(match_key(name)) or (monster and monster.name)
    if not here:
        raise BadInput(
            f"{scene} has “{name}”, which is in neither the SRD nor the file’s monsters."
        )
    return here
