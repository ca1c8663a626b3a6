# What `sandtable generate jungle` draws on; docs/generating.md explains the notation.
# The peoples and places are invented.
rules: jungle
roster_drops: [at, places, facing]

words:
  us: $party.name
  them: [Anavi, Sarn, Tavesh, Orrun, Keshai, Molu, Imbari, Dovan, Yarrow clans]
  leader: $party.leader
  chief: $given
  surname: [Marlin, Quill, Verrin, Oster, Hale, Danvers, Roake, Lisle, Corbet, Thane, Ashby, Wren]
  given: [Tanu, Isha, Mavu, Koro, Jenze, Daro, Imbe, Keda, Ilun, Sefa, Oru, Naji, Belo, Anka, Temi, Ruva]
  band: [Herons, Leopards, Kites, Otters, Buffalo, Eagles, Hornets, Cranes, Pythons, Jackals, Ibises, Boars, Owls, Rams]
  place: [Belun, Amaru, Kessa, Oloro, Tumbe, Sira, Makai, Undara, Velu, Nokoro]
  turns: 10..12|12..14|14..16
  ending: The game lasts $turns turns, and a side that breaks loses at once.

  party:
    - name: [Surveyors, Prospectors, Traders]
      local: ~
      leader: { any: [Doctor $surname, Mister $surname] }
      arm: rifle
      strength: 9..10|14..16|20..22
      group:
        - { name: $+company, figures: $share, weapon: rifle, formation: ranks, at: $our_post }
        - { name: $+company, figures: $share, weapon: poor_rifle, hand: machete, formation: ranks, at: $our_post }
    - name: [Constables, Marines, Frontier Rifles]
      local: ~
      leader: { any: [Captain $surname, Lieutenant $surname] }
      arm: pistol
      strength: 8..10|13..15|18..20
      group: { name: Section $letter, figures: $share, weapon: rifle, formation: ranks, at: $our_post }
    - &levy
      name: [Rivermen, Townsfolk, Salt carriers]
      local: yes
      leader: $given2
      arm: shotgun
      strength: 12..14|20..23|28..32
      group:
        - { name: $+company, figures: $share, weapon: muzzle_loader, hand: machete, formation: ranks, at: $our_post }
        - { name: $+company, figures: $share, hand: sword, shield: yes, formation: ranks, at: $our_post }
  company: [Vanguard, Escort, Hunters, Boatmen, Scouts, Old hands, Guides, Rearguard]

  # How the enemy fights. Each list is taken in turn, so the first is always there.
  spears: { name: $+band, figures: $share, hand: spear, shield: yes, formation: ranks, at: $their_post }
  bows: { name: $+band, figures: $share, weapon: bow, formation: ranks, at: $their_post }
  throwers: { name: $+band, figures: $share, weapon: spear, shield: yes, formation: ranks, at: $their_post }
  muskets: { name: $+band, figures: $share, weapon: matchlock, hand: sword, formation: ranks, at: $their_post }
  host:
    - { first: $+spears, second: $+bows, arms: spears and bows }
    - { first: $+spears, second: $+throwers, arms: spears and shields }
    - { first: $+muskets, second: $+spears, arms: matchlocks and spears }
  enemies: 22|34|46

  country:
    - theatre: tropical
      scene: [The river is high and the forest drips., Nothing moves under the trees at noon., The drums stopped an hour ago.]
      scatter: [$thicket, $thicket, $thicket, $glade, $rocks, $thicket]
    - theatre: savanna
      scene: [The grass is dry enough to burn., The herds have been driven out of sight., The rains are a month late.]
      scatter: [$glade, $glade, $rocks, $knoll, $thicket, $thorns]
    - theatre: savanna
      scene: [The millet is nearly ripe., It is the week of the yam harvest., Smoke from the cooking fires lies flat on the fields.]
      scatter: [$garden, $garden, $hut, $thorns, $thicket, $glade]
    - theatre: arid
      scene: [Every well for ten miles is dry., The hills throw back each sound twice., A hot wind has blown since morning.]
      scatter: [$rocks, $rocks, $knoll, $glade, $wall, $rocks]

  # Ground. Whatever is not listed is scrub.
  anywhere: { across: [4, 96], up: [10, 90] }
  thicket: { kind: thick_jungle, shape: patch, size: [7..12, 5..8], at: $+anywhere, gap: 0, spare: yes }
  glade: { kind: open, shape: patch, size: [8..12, 6..9], at: $+anywhere, gap: -1, spare: yes }
  rocks: { kind: rocks, shape: patch, size: [3..5, 3..4], at: $+anywhere, spare: yes }
  knoll: { kind: hill, shape: patch, size: [8..10, 5..7], at: $+anywhere, gap: 0, spare: yes }
  garden: { kind: crops, size: [6..9, 4..5], at: $+anywhere, spare: yes }
  hut: { kind: hut, size: [3, 3], at: $+anywhere, spare: yes }
  thorns: { kind: thorn_fence, shape: line, size: [6..9, 1], at: $+anywhere, spare: yes }
  wall: { kind: wall, shape: line, size: [5..8, 1], at: $+anywhere, spare: yes }
  trail: { name: the trail, kind: trail, width: 2.5, through: [{ across: [35, 65], up: 0 }, { across: [25, 75], up: 50 }, { across: [30, 70], up: 100 }] }
  camp: { name: the halt, kind: open, shape: patch, size: [16|22|30, 7], at: { across: [35, 65], up: 10 } }
  cover: [the cane brake, the fig trees, the bamboo, the black thicket, the palm grove]
  cover_line: [[86, 90]]
  cover_size: [[11|14|18, 8]]
  far_cover:
    all:
      - { name: $cover, kind: thick_jungle, shape: patch, size: $cover_size, at: { across: [14, 30], up: $cover_line } }
      - { name: $cover2, kind: thick_jungle, shape: patch, size: $cover_size, at: { across: [70, 86], up: $cover_line } }
  our_post: { inside: the halt, room: 3.5 }
  their_post: { inside: [$cover, $cover2], room: 3.5 }
  chiefs_post: { inside: $cover, room: 3.5 }
  their_other_post: { inside: $cover2, room: 3.5 }

dials:
  enemy: { worst: { sum: [$enemies, 8|12|12] }, best: { sum: [$enemies, -8|-12|-16] }, step: 1|2|4, start: $enemies }
  zeal: { worst: 2|3|5, best: -1|-2|-3, start: 0 } # added to their action points
  their_nerve: { worst: 65, best: 40, step: 5, start: 55 }
  our_nerve: { worst: 40, best: 65, step: 5, start: 55 }
roster_dials: { enemy: { worst: 84, best: 2 } }

scenario:
  briefing: $country.scene
  table: { width: 32..36|42|54, depth: 32|36|40, theatre: $country.theatre }
  terrain: [{ muster: 11|16|22, as: [$+country.scatter] }]
  sides:
    - name: $us
      edge: $home
      local: $party.local
      broken_at: $our_nerve
      characters:
        - { name: $leader, weapon: $party.arm, hand: sword, officer: yes, counts: 2, at: $our_post }
        - { muster: 0|1|2, as: [{ name: $+surname, weapon: $party.arm, hand: machete, at: $our_post }] }
      groups:
        - roster: [{ muster: $party.strength, up_to: 6, as: [$+party.group] }]
          each: { at: $our_post }
    - name: $them
      edge: $far
      local: yes
      broken_at: $their_nerve
      handicap: { motivation: $zeal }
      characters:
        - { name: $chief, hand: spear, shield: yes, counts: 2, at: $chiefs_post }
        - { muster: 1|2|3, as: [{ name: $+given, weapon: { any: [bow, ~] }, hand: spear, at: $their_other_post }] }
      groups: [{ muster: $enemy, up_to: 7, as: [$host.first, $host.second] }]
  limits: { turns: $turns }

missions:
  ambush:
    summary: Run the gauntlet of a trail
    words:
      cover_line: [[45, 68]]
      goal: [the landing, the mission, the ford, the trading post]
      few: 5|8|12
      turns: 13|15|17
      enemies: 17|26|38
    scenario:
      title: { any: [The road to $place, Too quiet, Ambush below $place, The birds have stopped, A long way from $place] }
      briefing: >-
        The $us have crossed the country of the $them without leave, and must get $few figures to
        $goal, $goal.where. The $them mean to stop them, and may be hidden in any thick jungle.
        $ending
      terrain:
        - $camp
        - $far_cover
        - { name: $goal, kind: open, shape: patch, size: [9, 6], at: { across: [35, 65], up: 92 } }
        - { name: the trail, kind: trail, width: 2.5, through: [{ beside: the halt }, { across: [42, 58], up: 50 }, { beside: $goal }] }
      sides:
        - briefing: The trail is quick, and the jungle is not.
        - briefing: Stay more than 2" inside the jungle until you can arrive.
      objectives: [{ task: reach, place: $goal, side: $us, figures: $few }]
      options: { hidden: yes }

  stockade:
    summary: Storm a palisade, and burn the storehouse
    words:
      store: [the storehouse, the powder store, the toll house]
      party: *levy
      guards: { name: $+band, figures: $share, weapon: { any: [muzzle_loader, poor_rifle] }, hand: machete, formation: ranks, at: $their_post }
      host: { first: $+guards, second: $+muskets }
      enemies: 12|15|19
      their_post: { inside: the yard, room: 3 }
      chiefs_post: $their_post
      their_other_post: $their_post
    dials: { enemy: { best: 7|9|11 } }
    scenario:
      title: { any: [The stockade at $place, Fire and palisade, No more tolls, The gate of $place, A wall of thorns] }
      briefing: >-
        The $them levy their tolls on $place from a stockade, $store.where. The $us must set $store
        alight, by having three figures at it as a turn ends, and more than the enemy has there.
        $ending
      terrain:
        - $camp
        - { name: the yard, kind: open, size: [14|17|21, 11|12|14], at: { across: [35, 65], up: 76 } }
        - { name: the palisade, kind: palisade, shape: ring, size: [14|17|21, 11|12|14], at: { beside: the yard } }
        - { name: $store, kind: hut, size: [3, 3], at: { beside: the yard, ahead: 2, right: -2..2 } }
      objectives: [{ task: burn, place: $store, side: $us, figures: 3 }]
      events:
        - { when: taken, where: $store, deadline: yes, message: Smoke rolls over $place. }

  stand:
    summary: Hold a hill against a rush
    words:
      hill: [Kettle Hill, Signal Hill, Table Top, Lion Rock, Cairn Hill]
      few: 4|6|8
      enemies: 25|38|50
      cover_line: [[74, 84]]
      turns: 9|10|12
      our_post: { inside: $hill, room: 3.5 }
    scenario:
      title: { any: [The stand on $hill, Until the sun goes down, Back to back, High ground, No way but up] }
      briefing: >-
        The $us have been caught in the open, and have made for $hill, $hill.where. The $them, with
        $host.arms, must have $few figures on it when time runs out, and more than the $us have.
        $ending
      terrain:
        - { name: $hill, kind: hill, shape: patch, size: [15|20|26, 9], at: { across: [35, 65], up: [17, 24] } }
        - $far_cover
      objectives: [{ task: hold, place: $hill, side: $them, figures: $few }]
      options: { massed_charge: yes }

  ford:
    summary: Fight for the only crossing of a river
    words: { ford: the ford, few: 3|4|6 }
    scenario:
      title: { any: [The ford at $place, Whose water?, Knee deep, The toll at $place, The far bank] }
      briefing: >-
        The river can be crossed only at the ford, $ford.where, and both the $us and the $them claim
        the toll. The $us win if they have $few figures there when time runs out, and more than the
        enemy has; otherwise the $them do. $ending
      terrain:
        - { name: the river, kind: river, size: [60, 3], at: { up: 50 } }
        - { name: $ford, kind: stream, size: [10|12|16, 4], at: { beside: the river, right: -6..6 } }
        - $camp
        - $far_cover
        - { name: the trail, kind: trail, width: 2, through: [{ beside: the halt }, { beside: $ford, ahead: -3 }, { beside: $ford, ahead: 3 }, { up: 100 }] }
      objectives: [{ task: hold, place: $ford, side: $us, figures: $few }]

  relic:
    summary: Both sides race to carry off the same thing
    words:
      relic: [the bronze bell, the treaty stone, the pay chest, the boundary map, the royal drum]
      halt: the halt
      ruin: [the old shrine, the burnt wagon, the fallen tower]
      turns: 12|14|16
    scenario:
      title: { any: [Finders keepers, $Relic of $place, What was left at $place, Whose by right?] }
      briefing: >-
        $Relic lies at $ruin, $ruin.where, and the $us and the $them each say that it is theirs.
        The $us win by carrying it back to the halt, $halt.where. The $them win by holding $ruin
        when time runs out, if it has not been got away. $ending
      terrain:
        - $camp
        - $far_cover
        - { name: $ruin, kind: rocks, shape: patch, size: [5, 4], at: { across: [30, 70], up: [44, 52] } }
        - { any: [$trail, ~] }
      tasks: [{ name: carry off $relic, where: $ruin, by: $us, carry_to: the halt, points: 3 }]
      objectives: [{ kind: hold, site: $ruin, side: $them, points: 1 }]
      events: [{ when: finishes, task: carry off $relic, deadline: yes, message: $Relic is away. }]

  feud:
    summary: Each side hunts the other's leader
    words: { tree: the meeting tree }
    scenario:
      title: { any: [An old quarrel, $leader and $chief, The reckoning at $place, Under the meeting tree] }
      briefing: >-
        $leader and $chief were friends once. Now each has sworn to bring the other down, and that
        scores 2. Having more figures at the meeting tree, $tree.where, when time runs out scores 1.
        $ending
      terrain:
        - $camp
        - $far_cover
        - { name: $tree, kind: open, shape: patch, size: [7, 6], at: { across: [25, 75], up: [46, 54] } }
      objectives:
        - { kind: destroy, side: $us, piece: $chief, points: 2 }
        - { kind: destroy, side: $them, piece: $leader, points: 2 }
        - { kind: hold, site: $tree, points: 1 }

twists:
  downpour:
    scenario:
      briefing: Rain is on the way, and will slow every group.
      events:
        - { at: d4+2, message: The rain comes down in rods. Groups move an inch less., set: { rules.movement.group: 3 } }
  neighbours:
    scenario:
      briefing: The $them have sent to their neighbours for help.
      sides:
        - {}
        - groups: [{ name: Neighbours, figures: 4|5|7, hand: spear, formation: ranks, at: { across: { any: [7, 93] }, up: [62, 70] } }]
      events:
        - { at: d4+2, chance: 75, arrive: [Neighbours], message: The neighbours have come. }
  stragglers:
    scenario:
      briefing: Some of the $us are still on the road behind.
      sides:
        - groups: [{ name: Stragglers, figures: 3|4|5, weapon: poor_rifle, formation: ranks, at: { across: { any: [7, 93] }, up: 7 } }]
      events:
        - { at: d4+1, arrive: [Stragglers], message: The stragglers come up at a run. }
  hired men:
    scenario:
      briefing: The $them have hired some guns, who will stay only while it goes well.
      sides:
        - {}
        - groups: [{ name: Hired guns, figures: 3|4|5, weapon: muzzle_loader, counts: 0.5, formation: ranks, at: $their_post }]
      events:
        - { when: loses, by: $them, count: 3|5|8, remove: [Hired guns], message: The hired guns have earned enough. }
  pits:
    scenario:
      briefing: The $them have been digging pits.
      sides:
        - {}
        - traps: [{ muster: 2|3|5, as: [{ name: pit $number, kind: stake_pit, at: { across: [25, 75], up: [32, 44] } }] }]
  old gun:
    scenario:
      briefing: The $them have dragged up an old brass cannon.
      sides: [{}, { groups: [{ name: Gunners, figures: 3, weapon: cannon, formation: ranks, at: $their_post }] }]
  crack shot:
    scenario:
      briefing: $surname2, who marches with the $us, has never been known to miss.
      sides: [{ characters: [{ name: $surname2, weapon: rifle, shooting_die: 12, at: $our_post }] }]
  nightfall:
    scenario:
      briefing: Night may end the fight up to two turns early.
      events:
        - { at: { sum: [$turns, -1] }, every: 1, chance: 35, deadline: yes, message: It is too dark to go on. }
  damp powder:
    scenario:
      briefing: The air is so wet that loading may get harder.
      events:
        - at: d3+2
          one_of:
            - { weight: 2, message: The damp has got into the powder. A Load now costs 3., set: { rules.costs.load: 3 } }
            - { message: The sun comes out and dries the powder. }
