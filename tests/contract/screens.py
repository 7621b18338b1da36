"""Examples of table screens and emblems."""

from tests.contract.steps import ann, dm

SCREENS = [
    dm("add-screen").in_secret().for_good(),
    dm("add-screen", name="Hush, club").in_secret().for_good(),
    dm("edit-screen", "tv", name="Hush, tablet").in_secret().for_good(),
    dm("renew-screen-code", "tv").in_secret().for_good(),
    dm("revoke-screen", "tv").in_secret().for_good(),
    ann("edit-character", "ilo", emblem="moon", colour="teal"),
]
