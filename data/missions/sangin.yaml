# What `sandtable generate sangin` draws on; docs/generating.md explains the notation.
# The people and places are invented.
rules: sangin
roster_drops: [at, storey, elsewhere]

words:
  us: [Fusiliers, Rangers, Marines, Paratroopers, Gendarmes, Chasseurs, Guardsmen, Engineers]
  them: [Partisans, Irregulars, Border guards, Separatists, Volunteers, Highlanders, Militiamen]
  surname:
    [Abbott, Baptiste, Brandt, Carver, Costa, Dacre, Doyle, Eklund, Farrow, Gill, Haddon, Ibarra,
     Jessop, Kowal, Lund, Mbeki, Moreau, Nolan, Okafor, Pryce, Quinn, Rana, Sayer, Tennant, Usher,
     Vance, Whitlock, Yates]
  given:
    [Adem, Arvo, Bashir, Besim, Davit, Dren, Emin, Farid, Goran, Hamo, Idris, Ilir, Jalal, Janko,
     Kerem, Levan, Luka, Matis, Mirza, Nadir, Niko, Oren, Osman, Pavel, Rustam, Sandro, Selim, Tarik,
     Timur, Ugo, Vasil, Vedat, Yusef, Zoran, Zurab, Anzor, Bora, Cemal, Enver, Gela]
  sergeant: Sergeant $surname
  chief: Commander $given
  rounds: 2..3|3|3..4
  place: $country.place
  site: $country.building
  other_site: $country.building2
  third_site: $country.building3
  scoring: Each man put out of the fight scores his cost, and a side that is wiped out loses. The game lasts $rounds rounds.

  country:
    - theatre: arid
      place: [Dasht Kala, Shin Karez, Mir Ab, Sar Tepe, Nawa Dara, Tor Ghar]
      scene: [The heat is already rising off the fields at $place., It is harvest time at $place and the fields are empty., Dust has hung over $place since dawn.]
      building: [pump house, granary, schoolhouse, caravanserai, watchtower, mill]
      cover: [{ name: almond grove, kind: orchard }, { name: tall maize, kind: crops }, { name: mulberries, kind: orchard }, { name: dry cistern, kind: ditch }, { name: boulders, kind: rocks }]
      scatter: [$field, $field, $orchard, $wall, $wall, $hut, $ditch, $rocks]
    - theatre: temperate
      place: [Brenna, Kostel, Varda, Lipnik, Orlec, Malvik]
      scene: [Rain has emptied the lanes round $place., The ceasefire at $place lasted until breakfast., The farms round $place were left in a hurry.]
      building: [dairy, chapel, sawmill, farmhouse, signal box, inn]
      cover: [{ name: beech wood, kind: wood }, { name: plum orchard, kind: orchard }, { name: barley, kind: crops }, { name: quarry, kind: ditch }, { name: hazel copse, kind: wood }]
      scatter: [$wood, $wood, $hedge, $hedge, $field, $hut, $wall, $knoll]
    - theatre: winter
      place: [Karsa Pass, Ulvik, Tamar Ridge, Sennet, Hollin Gap]
      scene: [Snow fell all night on $place., The road over $place has been shut for a week., It is twelve below at $place and very still.]
      building: [customs post, weather station, hunting lodge, relay hut, winch house]
      cover: [{ name: tall pines, kind: wood }, { name: scree, kind: rocks }, { name: young pines, kind: orchard }, { name: hollow, kind: ditch }, { name: crags, kind: rocks }]
      scatter: [$wood, $wood, $wood, $rocks, $rocks, $knoll, $ditch, $hut]
    - theatre: [arid, temperate]
      place: [Old Maras, Port Selin, Tashkor, New Halden, Bel Azur]
      scene: [The shutters are down in $place., Nobody has come to market in $place today., The power has been off in $place for three days.]
      building: [post office, telephone exchange, bus depot, clinic, town hall, bakery]
      cover: [{ name: public garden, kind: orchard }, { name: rubble, kind: rocks }, { name: roadworks, kind: ditch }, { name: allotments, kind: crops }, { name: churchyard, kind: orchard }]
      scatter: [$hut, $hut, $house, $house, $house, $wall, $wall, $wreck]
    - theatre: tropical
      place: [San Telmo, Kuala Rimba, Boca Verde, Port Amity, Tres Rios]
      scene: [The rains have come early to $place., The estate at $place has not been worked for a year., Steam is lifting off the ground at $place.]
      building: [sugar mill, mission house, packing shed, boathouse, estate office]
      cover: [{ name: cane field, kind: crops }, { name: palm plantation, kind: orchard }, { name: jungle fringe, kind: wood }, { name: borrow pit, kind: ditch }, { name: bamboo, kind: wood }]
      scatter: [$wood, $wood, $orchard, $field, $pond, $hut, $hut, $ditch]

  # Ground
  anywhere: { across: [4, 96], up: [12, 88] }
  field: { kind: crops, size: [7..11, 5..7], at: $+anywhere, spare: yes }
  orchard: { kind: orchard, size: [6..9, 5..8], at: $+anywhere, spare: yes }
  wood: { kind: wood, shape: patch, size: [7..11, 5..8], at: $+anywhere, gap: 0, spare: yes }
  rocks: { kind: rocks, shape: patch, size: [3..5, 3..4], at: $+anywhere, spare: yes }
  knoll: { kind: hill, shape: patch, size: [8..11, 6..8], at: $+anywhere, gap: 0, spare: yes }
  pond: { kind: water, shape: patch, size: [4..6, 3..5], at: $+anywhere, gap: 2, spare: yes }
  wall: { kind: wall, shape: line, size: { any: [[7..11, 0], [7..11, 1], [0, 6..9]] }, at: $+anywhere, spare: yes }
  hedge: { kind: hedge, shape: line, size: { any: [[9..14, 1], [1, 7..10]] }, at: $+anywhere, spare: yes }
  ditch: { kind: ditch, shape: line, size: [9..14, 2], width: 1.5, at: $+anywhere, spare: yes }
  hut: { kind: building, size: [3..5, 3..4], at: $+anywhere, spare: yes }
  house: { kind: building, size: [4..7, 4..5], storeys: 1..2, at: $+anywhere, spare: yes }
  wreck: { kind: vehicle, size: [2, 4], at: $+anywhere, spare: yes }
  road_up: { name: road, kind: road, width: 2, through: [{ across: [20, 80], up: 0 }, { across: [30, 70], up: 50 }, { across: [20, 80], up: 100 }] }
  road_across: { name: road, kind: road, width: 2, through: [{ across: 0, up: [30, 70] }, { across: 50, up: [35, 65] }, { across: 100, up: [30, 70] }] }
  any_road: { any: [$road_up, $road_across, ~] }

  # Two patches of cover for each side to start in.
  base: $country.cover.name
  other_base: $country.cover2.name
  lair: $country.cover3.name
  other_lair: $country.cover4.name
  patch: [[9..11, 6]]
  home_cover:
    all:
      - { name: $base, kind: $country.cover.kind, shape: patch, size: $+patch, at: { across: [15, 40], up: [7, 11] } }
      - { name: $other_base, kind: $country.cover2.kind, shape: patch, size: $+patch, at: { across: [60, 85], up: [7, 11] } }
  far_cover:
    all:
      - { name: $lair, kind: $country.cover3.kind, shape: patch, size: $+patch, at: { across: [10, 35], up: $far_line } }
      - { name: $other_lair, kind: $country.cover4.kind, shape: patch, size: $+patch, at: { across: [65, 90], up: $far_line } }
  far_line: [[88, 93]]
  our_post: { inside: [$base, $other_base], room: 1.5 }
  their_post: { inside: [$lair, $other_lair], room: 1.5 }

  # Forces
  our_kit: [{ armour: yes, quality: average }, { armour: ~, quality: veteran }, { armour: yes, quality: { any: [average, veteran] } }]
  their_quality: [{ any: [novice, average] }, average, { any: [average, average, veteran] }]
  our_rifleman: { name: $+surname, experience: $+our_kit.quality, body: 13..19, weapons: [assault_rifle, hand_grenade], armour: $our_kit.armour, at: $our_post }
  our_gunner: { name: $+surname, body: 14..19, weapons: [light_machine_gun], armour: $our_kit.armour, at: $our_post }
  our_specialist:
    - { name: $+surname, body: 13..18, weapons: [assault_rifle, grenade_launcher], armour: $our_kit.armour, at: $our_post }
    - { name: $+surname, experience: veteran, sniper: yes, body: 14..18, weapons: [sniper_rifle], at: $our_post }
    - { name: $+surname, body: 13..18, skills: { first_aid: 60 }, armour: $our_kit.armour, at: $our_post }
  their_rifleman: { name: $+given, experience: $+their_quality, body: { sum: [$body, -2..2] }, weapons: [assault_rifle, { any: [hand_grenade, ~] }], at: $their_post }
  their_gunner: { name: $+given, body: $body, weapons: [light_machine_gun], at: $their_post }
  our_men: 3..4|7..8|13..15
  enemies: 6|11|19

dials:
  enemy: { worst: { sum: [$enemies, 4|6|10] }, best: { sum: [$enemies, -2|-4|-7] }, start: $enemies }
  body: { worst: 18, best: 13, start: 16 }
  prize: { worst: 40|60|100, best: 300|500|800, step: 20|40|50, start: 100|180|250 }
roster_dials: { enemy: { worst: 36, best: 0 } }

scenario:
  briefing: $country.scene
  table: { width: 30..36|42..48|60, depth: 42|48|48, theatre: $country.theatre }
  terrain: [{ muster: 12|20|30, as: [$+country.scatter] }]
  sides:
    - name: $us
      edge: $home
      figures:
        - roster:
            - { name: $sergeant, experience: veteran, nco: yes, body: 15..18, armour: $our_kit.armour, at: $our_post }
            - { muster: $our_men, as: [$+our_gunner, $+our_rifleman, $+our_specialist, $+our_rifleman, $+our_rifleman] }
          each: { at: $our_post }
    - name: $them
      edge: $far
      insurgents: yes
      figures:
        - { name: $chief, experience: veteran, nco: yes, radio: yes, body: $body, at: $their_post }
        - { muster: $enemy, as: [$+their_rifleman, $+their_rifleman, $+their_gunner, $+their_rifleman, $+their_rifleman] }
  limits: { rounds: $rounds }

missions:
  encounter:
    summary: Two patrols race for the same buildings
    scenario:
      title: { any: [The race for the $site, First into $place, A meeting at $place] }
      briefing: >-
        The $us from the $home and the $them from the $far have been given the same order: get to
        the $site, $site.where, before anyone else does. Having more men there at the end scores
        $prize, and at the $other_site, $other_site.where, 40. $scoring
      terrain:
        - $any_road
        - $home_cover
        - $far_cover
        - { name: $site, kind: building, size: [5..6, 4..5], storeys: 1..2, at: { across: [25, 75], up: [45, 55] } }
        - { name: $other_site, kind: building, size: [4, 4], at: { across: [10, 90], up: [40, 60] }, gap: 5 }
      objectives:
        - { site: $site, points: $prize }
        - { site: $other_site, points: 40 }

  assault:
    summary: Take a walled strongpoint
    words:
      our_men: 5..6|9..10|16..18
      enemies: 4|7|12
      their_post: { inside: [$site, $site, gun pit, $lair], room: 1.5 }
    scenario:
      title: { any: [The walls of $place, Take the $site, The hard way in] }
      briefing: >-
        The $them have made a strongpoint of the $site, $site.where, with a low wall round it and a
        gun pit outside. The $us, coming from the $home, score $prize if they have more men there at
        the end. $scoring
      terrain:
        - $home_cover
        - { name: $site, kind: building, size: [6..7, 5], storeys: 2, at: { across: [35, 65], up: [70, 76] } }
        - { name: yard wall, kind: wall, shape: ring, size: [13..15, 12], at: { beside: $site } }
        - { name: gun pit, kind: position, size: [4, 2], at: { across: [8, 92], up: [52, 70] } }
        - { name: $lair, kind: $country.cover3.kind, shape: patch, size: [7, 6], at: { across: [5, 95], up: [70, 92] } }
      sides:
        - briefing: Pin the windows before you cross the open ground.
        - briefing: You are hidden until they spot you. Make the first shots count.
      objectives: [{ site: $site, side: $us, points: $prize }]

  outpost:
    summary: Hold a post against an attack from two sides
    words:
      our_men: 3|5..6|10..11
      enemies: 9|14|24
      their_quality: { any: [average, veteran] }
      far_line: [[84, 93]]
      our_post: { inside: [$site, $site, sandbags, $base], room: 1.5 }
    scenario:
      title: { any: [Stand to!, The post at $place, Nobody is coming] }
      briefing: >-
        The $us hold the $site, $site.where, and no relief can reach them today. The $them are
        gathering in the $lair and the $other_lair. The post is worth $prize to the $us, unless the
        enemy has more men there at the end and scores 100 instead. $scoring
      terrain:
        - $any_road
        - $far_cover
        - { name: $site, kind: building, size: [6, 5], storeys: 1..2, at: { across: [35, 65], up: [25, 35] } }
        - { name: sandbags, kind: position, size: [5, 2], at: { beside: $site, ahead: 5, right: -4..4 } }
        - { name: $base, kind: $country.cover.kind, shape: patch, size: [7, 5], at: { across: [10, 90], up: [12, 30] } }
      objectives:
        - { site: $site, side: $us, held_by: $us, points: $prize }
        - { site: $site, side: $them, points: 100 }

  rescue:
    summary: Reach a wounded pilot, and carry him out
    words: { pilot: Lieutenant $surname2, rounds: 3|4|4 }
    scenario:
      title: { any: [Pilot down, Bring $surname2 home, The wreck at $place] }
      briefing: >-
        A helicopter has come down, and $pilot has crawled into the $site, $site.where. The $us
        score $prize if they free him and carry him to the $base, $base.where. The $them saw the
        smoke too, and score 60 for having more men at the wreck at the end. $scoring
      terrain:
        - $home_cover
        - $far_cover
        - { name: $site, kind: building, size: [4, 4], at: { across: [25, 75], up: [42, 50] } }
        - { name: wreck, kind: vehicle, size: [4, 2], turn: 10..80, at: { across: [20, 80], up: [52, 62] }, gap: 2 }
      tasks:
        - { name: bring out $pilot, where: $site, by: $us, carry_to: $base, points: $prize }
      objectives: [{ site: wreck, side: $them, points: 60 }]

  search:
    summary: Search three buildings under fire
    words:
      enemies: 4|8|14
      loot: [radio parts, forged passes, detonators, stolen medicines, payroll ledgers]
      their_post: { inside: [$lair, $other_lair, $third_site], room: 1.5 }
    dials:
      prize: { worst: 20, best: 150|250|400, step: 10, start: 40|60|90 }
    scenario:
      title: { any: [House to house, The informer's word, What is hidden at $place] }
      briefing: >-
        An informer says that $loot are hidden in the $site, the $other_site and the $third_site.
        Each try at a search succeeds 6 times in 10, and each find scores $prize for the $us. The
        $them are not far off, and score 50 if they have more men at the $third_site,
        $third_site.where, at the end. $scoring
      terrain:
        - $any_road
        - $home_cover
        - $far_cover
        - { name: $site, kind: building, size: [4..5, 4], at: { across: [10, 45], up: [32, 50] } }
        - { name: $other_site, kind: building, size: [4..5, 4], at: { across: [55, 90], up: [38, 56] } }
        - { name: $third_site, kind: building, size: [5..6, 4], at: { across: [30, 70], up: [62, 72] } }
      tasks:
        - { name: search the $site, where: $site, by: $us, chance: 60, points: $prize }
        - { name: search the $other_site, where: $other_site, by: $us, chance: 60, points: $prize }
        - { name: search the $third_site, where: $third_site, by: $us, chance: 60, points: $prize }
      objectives: [{ site: $third_site, side: $them, points: 50 }]

  breakout:
    summary: Cross the table through a cordon, and get away
    words:
      enemies: 4|8|13
      far_line: [[68, 82]]
    dials:
      prize: { worst: 20, best: 120, step: 5, start: 40 }
    scenario:
      title: { any: [The long way home, Cut off at $place, Through the cordon] }
      briefing: >-
        The $us are cut off, and their own lines lie beyond the $far edge. Each man who leaves by it
        scores $prize. The $them have thrown a cordon across the way, between the $lair and the
        $other_lair. $scoring
      terrain: [$any_road, $home_cover, $far_cover]
      sides:
        - briefing: A running man is hard to hit, but somebody must keep their heads down.
      objectives: [{ kind: leave, side: $us, edge: $far, each: yes, points: $prize }]

  demolition:
    summary: Set a charge, and fire it
    words:
      enemies: 4|8|14
      target: [transmitter, fuel store, ammunition store, jamming station]
      their_post: { inside: [$lair, $other_lair, guardhouse], room: 1.5 }
    scenario:
      title: { any: [A short fuse, The $target at $place, Twenty pounds of plastic] }
      briefing: >-
        The $them keep their $target $target.where, with a guardhouse beside it. The $us score 30
        for setting a charge there, and $prize more for firing it, which works 7 times in 10.
        $scoring
      terrain:
        - $home_cover
        - { name: $target, kind: building, size: [4, 3], at: { across: [30, 70], up: [55, 64] } }
        - { name: guardhouse, kind: building, size: [4, 4], at: { beside: $target, ahead: 6..7, right: -6..6 } }
        - $far_cover
      tasks:
        - { name: set the charge, where: $target, by: $us, points: 30 }
        - { name: fire the charge, where: $target, by: $us, needs: set the charge, chance: 70, points: $prize }
      events:
        - { when: finishes, task: fire the charge, message: The roof of the $target lifts and falls in. }

twists:
  dusk:
    words: { rounds: 3|3..4|4 }
    scenario:
      briefing: The light will not last.
      events:
        - { at: d2+1, message: "Dusk falls, and men are harder to spot.", set: { rules.characters.spotting: 70 } }
  mist:
    words: { rounds: 3|3..4|4 }
    scenario:
      briefing: A mist makes men hard to spot, until it lifts.
      house_rules: { characters: { spotting: 65 } }
      events:
        - { at: d2+1, message: The mist lifts., set: { rules.characters.spotting: 100 } }
  reserve:
    scenario:
      briefing: More of the $them may be within earshot.
      sides:
        - {}
        - figures: [{ name: Latecomer, count: 2|3|4, experience: novice, at: { across: [20, 80], up: 97 } }]
      events:
        - { when: fired, after: 1, chance: 70, arrive: [Latecomer], message: More men come running from the $far. }
  sharpshooter:
    scenario:
      briefing: There is talk of a sharpshooter.
      sides:
        - {}
        - figures:
            - { name: $given2, sniper: yes, body: 14..16, weapons: [sniper_rifle], stance: kneeling, at: $their_post, elsewhere: [{ at: $their_post }, { at: $their_post }] }
  dog:
    scenario:
      briefing: Somewhere a dog is loose.
      events:
        - { at: 1, every: 1, chance: 40, reveal: [$chief], message: A dog runs barking to $chief. }
  distant gun:
    scenario:
      briefing: The $them have a machine gun somewhere off the table, and $chief has the radio.
      sides:
        - {}
        - support: [{ name: distant gun, kind: machine_gun, missions: 1|2|2 }]
  wanted man:
    scenario:
      sides:
        - briefing: Headquarters wants $chief out of the fight. That is worth 50 more, and he does not know it.
      objectives: [{ kind: destroy, side: $us, piece: $chief, points: 50, secret: yes }]
  tripwires:
    scenario:
      briefing: The $them have had time to lay tripwires.
      sides:
        - {}
        - devices: [{ muster: 2|3|5, as: [{ name: tripwire $number, kind: tripwire, at: { across: [20, 80], up: [38, 55] } }] }]
  rockets:
    scenario:
      briefing: One of the $them was seen with a rocket launcher.
      sides:
        - {}
        - figures: [{ name: $given4, experience: veteran, body: 15, weapons: [rocket_launcher, pistol], at: $their_post }]
  faint heart:
    scenario:
      briefing: Not all of the $them want to be here.
      sides:
        - {}
        - figures: [{ name: Young $given3, experience: novice, body: 18, at: $their_post }]
      events:
        - { when: loses, by: $them, count: 1|2|3, remove: [Young $given3], message: Young $given3 has seen enough. }
  truce:
    words: { rounds: 3|3..4|4 }
    scenario:
      briefing: Talks are going on, and a truce may stop the fight a round early.
      events:
        - { at: $rounds, chance: 30, deadline: yes, message: Word of a truce comes over every radio. }
