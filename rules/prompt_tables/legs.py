"""What the party may meet on the road, by the face of the d10."""

LEG_PROMPTS: dict[int, tuple[str, ...]] = {
    # Critical Misfortune
    1: (
        "The ferry splits on a sunken tree in midstream. Everyone can reach the bank, but there "
        "is time to save only half the packs.",
        "Smoke fills the valley behind you, and then the valley ahead. The only way out of the "
        "grass fire is through it.",
        "Last night's spring was foul, and all of you drank. The cramps begin just as the wolves "
        "pick up your trail.",
        "The old mine road gives way and drops you thirty feet into cold water. Your torches are "
        "soaked, and the way out is long.",
        "Forty hungry deserters close both ends of the gorge. They will have your food; what else "
        "they take is open to discussion.",
        "The snowfield cracks from side to side above you. You have one breath to choose what to "
        "hold on to.",
    ),
    # Fortunate Nature
    2: (
        "The cliff path is dry and easy. Twenty feet below it hangs a honeycomb the size of a "
        "door, loud with bees.",
        "The tide is far out, and you can walk straight across the bay. Oyster beds lie a mile to "
        "seaward, and the water turns within the hour.",
        "Salmon crowd the shallows of the ford. A bear has the best spot, and has not noticed you "
        "yet.",
        "Rain has set the desert flowering, and the going is cool. Healers pay well for those "
        "blue buds, and scorpions shelter under them.",
        "A fallen giant of a tree bridges the ravine. Something has nested in its crown, out over "
        "the drop, and the eggs are unguarded.",
        "Warm springs have melted a clear road through the snow. Fine yellow sulphur crusts the "
        "vents, which spout every few minutes.",
    ),
    # Unfortunate Nature
    3: (
        "Fog settles on the marsh, and the marker posts stop. The ground ahead quivers when you "
        "put your weight on it.",
        "Thunder sounds far up the dry canyon. A trickle of brown water slides past your boots, "
        "and the walls are forty feet high.",
        "The lake ice groans at every step, and darkens towards the middle. Going round would "
        "take until well after nightfall.",
        "A wall of red dust is rolling across the plain. The only cover is a heap of rocks half a "
        "mile off.",
        "The path runs through a herd of elk in rut. The largest bull has lowered his head and "
        "begun to tear the turf.",
        "Your flame shrinks and turns blue as the tunnel dips. Dead bats lie along the floor for "
        "as far as you can see.",
    ),
    # Fortunate Supernatural
    4: (
        "A door stands alone in a barley field. Through the keyhole you see tomorrow's road, and "
        "the latch asks politely for a secret.",
        "A drowned ferryman rises beside the jetty. He will tell you what waits downriver if one "
        "of you carries a message to his sister.",
        "Frost on the standing stones spells out an offer: leave your shadow here until dawn, and "
        "walk unseen.",
        "A fox in a waistcoat has set out a stall under the hedge. It sells small, honest charms, "
        "and takes payment only in memories of meals.",
        "The roadside forge is ruined, but its coals still glow. A voice in the chimney offers to "
        "temper one blade in return for a song.",
        "A fallen star lies cooling in the dunes, humming to itself. Whoever stands close feels "
        "their feet leave the ground a little.",
    ),
    # Unfortunate Supernatural
    5: (
        "You pass the same gibbet for the third time. It was empty at first; now it holds a body "
        "wearing your boots.",
        "Every scarecrow in the field has turned to face the road. The crows are leaving.",
        "Your reflections stay behind in the ford when you climb out. Then they stand up, and "
        "draw their weapons.",
        "A dead army is marching through the pass, and its sergeant is short of the number on his "
        "roll. He starts counting you.",
        "Someone you buried is calling from the bottom of the dry well. With each word your "
        "torches burn lower.",
        "The snow here falls upwards, and draws the warmth out of you as it goes. At the heart of "
        "it, something thin is feeding.",
    ),
    # Fortunate Interaction
    6: (
        "A tinker's wagon has lost a wheel. She has arrows, oil and gossip, and offers all three "
        "cheaply to anyone with a strong back.",
        "A wedding is one guest short of a lucky number. The bride's father runs into the road, "
        "waving a roast goose at you.",
        "Six bandits are bathing in the river and arguing about soap. Their clothes, weapons and "
        "takings are on your bank.",
        "A courier is limping back from the very place you are bound for. Bind her ankle, and she "
        "will draw you a map.",
        "Salt traders wave you into the shade of their awning. They have water to spare, and "
        "would dearly like company through the next canyon.",
        "Two enemy scouts have got themselves stuck in their own net trap. Each is eager to be "
        "the first to tell you everything.",
    ),
    # Unfortunate Interaction
    7: (
        "Guards at the bridge want a toll, and a look inside your packs. No two of their uniforms "
        "fit, and one has a fresh hole in the back.",
        "A cheerful guide offers a short cut through the fens. He keeps dropping scraps of white "
        "cloth behind him.",
        "The innkeeper presses free stew on you and eats none herself. There are nine horses in "
        "the stable, and no other guests.",
        "A man lies groaning beside an overturned cart. The blood on his shirt smells of "
        "beetroot, and the bushes are very still.",
        "A magistrate rides up with a warrant that describes you exactly. The ink is wet, and she "
        "mentions that fines may be paid on the spot.",
        "Halfway over the lake, the boatman ships his oars and names a new fare. Two more boats "
        "are sliding out of the reeds.",
    ),
    # Fortunate Find
    8: (
        "A saddled warhorse is grazing alone on the moor, its bags full. The brand on its flank "
        "is known throughout the district.",
        "The riverbank has slumped and spilled a jar of old silver. Two children on the far side "
        "saw it too, and are running for the village.",
        "Casks of lamp oil and brandy are stacked in a sea cave. The chalk tally on the wall was "
        "changed this morning.",
        "The glacier has given up a sledge, with rope, furs and iron rations still sound. So is "
        "the bronze bell on it, which weighs as much as a mule.",
        "A fine sword is lodged in the skull of some huge beast, long dead. Anyone who has heard "
        "the ballad will know it on sight.",
        "A hollow oak hides a hunter's store of arrows and smoked venison. The smell will carry a "
        "long way downwind.",
    ),
    # Unfortunate Find
    9: (
        "The hamlet's tables are laid and its hearths are warm. Every pair of shoes in the place "
        "is lined up at the edge of the pond.",
        "You come on the camp of the last party to take this job. Their tents were cut open from "
        "the inside.",
        "A chest sits in the middle of the forest path. There are no tracks near it, and a neat "
        "ring of small bones around it.",
        "Under an overhang you find a bedroll, a spyglass and careful drawings of each of you "
        "asleep.",
        "The pale boulders along this gully are leathery and warm. The one you just leaned on has "
        "begun to split.",
        "The wind has bared a row of sealed jars in the sand, each marked with a skull. One "
        "cracks under somebody's heel.",
    ),
    # Critical Fortune
    10: (
        "An empty barge is going your way. The crew want nothing but new listeners for their "
        "jokes, and they have cooked far too much.",
        "A quartermaster would rather give away her surplus than count it again. She tells you to "
        "fill your quivers and your packs.",
        "A stranger knows one of you at once, and repays a forgotten loan with ten years' "
        "interest.",
        "You shelter from a shower in a mossy shrine. When the rain stops, your cuts have closed "
        "and every flask is full.",
        "A magpie drops a ruby ring at your feet, looks you over, and comes back with the "
        "matching earring.",
        "The old shepherd sharing your fire helped to build the place you are bound for. He still "
        "has a key, and no use for it.",
    ),
}
