"""What may go wrong at the job site, by the face of the d10."""

COMPLICATION_PROMPTS: dict[int, tuple[str, ...]] = {
    # Detour or Weather
    1: (
        "The only bridge to the site lies in the river. The nearest ford is a day upstream, and "
        "the water is still rising.",
        "A blizzard has buried the entrance under twenty feet of snow. You can dig in the storm, "
        "or wait and eat.",
        "The causeway is under a spring tide, and will be for two days. The one boat on the shore "
        "has no bottom.",
        "A rockfall has closed the main gallery. The air shaft is open, but it is long, narrow "
        "and utterly dark.",
        "The gates are shut for a week of mourning, and nobody may pass. A drain comes out "
        "somewhere in the marsh.",
        "By day the salt flat around the ruin is hot enough to blister feet through boots. The "
        "nights are short, and the well is dry.",
    ),
    # Deception or Misdirection
    2: (
        "You were told that the tower was abandoned. There is washing on the battlements, enough "
        "for thirty.",
        "The captive you came to rescue meets you at the door, gives the guards an order, and "
        "asks what you want.",
        "The map shows one cellar. The stair goes down past it, and past five more.",
        "The small heirloom you are to fetch is here, just as described, except that it is nine "
        "feet tall and bolted to the floor.",
        "The wolves you were hired to cull are all dead already, and have been for weeks. "
        "Something else left last night's tracks.",
        "You give the password exactly as you were taught it. The sentry goes white and rings the "
        "alarm.",
    ),
    # Outright Manipulation
    3: (
        "The vault is open and empty, and a glove just like yours lies on the floor. Whistles "
        "sound in the street.",
        "As you reach the front gate, a horn gives you away. Across the valley, your client's "
        "other crew slips in at the back.",
        "The sealed letter you deliver is read aloud: “Here are the ones I promised you. We are "
        "now even.”",
        "Your guide steps back over the threshold and drops the bar. “Nothing personal,” she "
        "says. “It has to be fed.”",
        "The charm your client lent you for luck starts to glow and howl. Everything in the "
        "barrow wakes, and turns towards it.",
        "The bandit chief shows you a contract for your heads. It is in the same handwriting as "
        "yours, and only the survivors get paid.",
    ),
    # Besieged
    4: (
        "An army is camped around the abbey, and its ladders go up at dusk. What you came for is "
        "in the bell tower.",
        "Two ships are grappled together and burning. Your contact is aboard the one that is "
        "sinking faster.",
        "The miners hold the upper galleries and the guards hold the lift. Both sides shout to "
        "ask whose reinforcements you are.",
        "Giants on the ridge are bowling boulders at the fort. Each one takes away a little more "
        "of the building you must search.",
        "The dead stand ten deep around the farmhouse. Someone on the roof is down to throwing "
        "tiles.",
        "The prison is in full riot, and the keys change hands by the minute. Your man is in the "
        "farthest cell.",
    ),
    # Vendetta
    5: (
        "A woman sits on the steps with a sword across her knees. She names someone you killed, "
        "and asks which of you did it.",
        "Your faces are nailed to every post in the camp, above a handsome sum. The hammering has "
        "only just stopped.",
        "The crew you beat to your last job got here first. They have left the prize alone and "
        "spent the time on traps.",
        "A one-eyed beast is circling the site, with an old arrow of yours in its shoulder. It "
        "ignores everyone else.",
        "The captain of the guard lost his last post because of you. He smiles, and sends his men "
        "to lock the doors.",
        "A graveyard smell has followed you for days. Now its owner walks out of the trees, and "
        "wants back what you took.",
    ),
    # Bystanders
    6: (
        "The dam you are to break holds back a lake. Since your client last looked, forty "
        "refugees have camped below it.",
        "The gem you came for is the only thing warming a mountain village. Children are drying "
        "their mittens on it.",
        "The smugglers' store that you must burn shares a wall and a thatched roof with a hospice.",
        "The beast dens under the market square, and it is fair day. When roused, it goes "
        "straight up.",
        "The cook's boy lets you in, taking you for guests. If anything goes missing tonight, the "
        "servants will hang for it.",
        "The tunnel you are to collapse is also the only road by which a deep village gets its "
        "grain.",
    ),
    # Cross-Purpose
    7: (
        "Scholars have pegged out the tomb with string. They have a permit and six guards, and "
        "expect to open it in about three years.",
        "Wardens ring the lair. The monster is the last of its kind, they say, and they are "
        "sorry, but you may go no further.",
        "A bailiff is listing everything in the manor for its creditors. The thing you were sent "
        "for is item twelve.",
        "Pilgrims have begun a nine-day vigil in the doorway. If anyone crosses it they must "
        "start again, and they will not.",
        "Another company needs your quarry alive, to clear a friend's name. They offer you tea "
        "while they explain why you must fail.",
        "The herders have a truce with the raiders in the fort. Any attack from their pastures "
        "would break it, so they bar your way.",
    ),
    # Calamity
    8: (
        "Down has turned sideways inside the keep. The great hall is now a shaft, with all the "
        "furniture at the bottom.",
        "The sun has stuck at noon above the valley. The river is steaming, and the forest has "
        "begun to smoke.",
        "The ground has turned to clear glass, a mile deep. It cracks underfoot, and something "
        "far below looks up.",
        "The same minute repeats in the courtyard, ending each time with the tower's fall. Only "
        "your wounds carry over.",
        "The sea has risen into the sky and hangs above the harbour, wrecks and all. It is "
        "starting to drip.",
        "Every spell ever cast in the college is falling again as rain. Where the drops land, the "
        "cobbles sprout, burn or scream.",
    ),
    # Outbreak
    9: (
        "Half the doors in town bear a chalk cross. Your contact answers hers with a cough, and "
        "holds out her hand.",
        "The miners are turning to stone from the fingers inward. It started with those who "
        "touched the ore you came to collect.",
        "The whole garrison is humming one tune, and has not slept for days. One of you has just "
        "begun to tap a foot.",
        "Grey mould furs the ship from keel to masthead, and the crew with it. They beg you to "
        "help them ashore.",
        "Three villagers were bitten last full moon, and eleven are hiding bandages now. The moon "
        "rises in two hours.",
        "Anyone who takes a coin in this market forgets their own name by nightfall. You have "
        "just been handed your change.",
    ),
    # Cataclysm
    10: (
        "The mountain above the mine has split, and ash is falling like snow. The lava will reach "
        "the entrance within the hour.",
        "The hill on which the ruin stands opens one eye.",
        "An ancient dragon is taking the citadel apart, tower by tower, looking for something. It "
        "may be what you were sent for.",
        "The sea has drawn back to the horizon, leaving the wreck you seek high and dry. Every "
        "bird is flying inland.",
        "A rift a mile high stands open behind the temple. The legion marching out of it has been "
        "passing since dawn.",
        "Two gods are quarrelling over the city. One has just put down a foot where the east "
        "quarter used to be.",
    ),
}
