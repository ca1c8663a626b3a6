# What `sandtable generate barrows` draws on; docs/generating.md explains the notation.
# The people and places are invented.
rules: barrows
roster_drops: [at, in, facing]

words:
  us: [Robbers, Wayfarers, Fenfolk]
  them: $foe.name
  hero: [Hild, Osric, Garth, Edda, Wulf, Sunna, Bryn, Tova, Aldo, Merrin, Kesh, Orla]
  place: [Harrow Down, Crow Moor, the Long Mere, Elder Howe, Nine Sisters, the Cold Fell]
  treasure: [gold mask, amber cup, bronze shield, silver torc, ivory horn, jet necklace, iron crown]
  turns: 7|8|8
  scoring: Each enemy who falls scores its cost, and the game lasts $turns turns.
  carrying: Treasure scores in full once it is carried off a side's own edge, and half if it is only held.

  foe:
    - { name: Wights, chief: Barrow king, ranks: [{ name: Wight $number, type: wight }] }
    - { name: Reavers, chief: Reaver captain, ranks: [{ name: Axe $number, type: warrior }, { name: Bow $number, type: archer }] }
    - { name: Wardens, chief: High warden, ranks: [{ name: Spear $number, type: warrior }, { name: Runner $number, type: thief }] }

  country:
    - { scene: [The wind never stops up here., Curlews are calling.], theatre: temperate, scatter: [$crag, $crag, $mound, $dyke] }
    - { scene: [Mist lies on the water., The ground quakes underfoot.], theatre: temperate, scatter: [$mire, $mire, $thicket, $mound] }
    - { scene: [Snow has fallen all night., The frost has split the stones.], theatre: winter, scatter: [$thicket, $thicket, $crag, $dyke] }

  # Ground
  anywhere: { across: [6, 94], up: [20, 80] }
  crag: { kind: rocks, shape: patch, size: [4..6, 3..4], at: $+anywhere, spare: yes }
  mound: { kind: barrow, shape: patch, size: [6..8, 4..5], at: $+anywhere, spare: yes }
  dyke: { kind: wall, shape: line, size: [6..10, 1], at: $+anywhere, spare: yes }
  mire: { kind: marsh, shape: patch, size: [6..8, 4], at: $+anywhere, spare: yes }
  thicket: { kind: wood, shape: patch, size: [6..8, 4..6], at: $+anywhere, spare: yes }
  camps:
    all:
      - { name: camp, kind: area, size: [14|18|24, 4], at: { across: [35, 65], up: 6 } }
      - { name: heath, kind: area, size: [14|18|24, 4], at: { across: [35, 65], up: 94 } }
  our_ground: [[camp]]
  their_ground: [[heath]]

  # Forces
  calling: [{ any: [warrior, warrior, archer, thief] }]
  followers: 2|4|7
  enemies: 3|5|8

dials:
  enemy: { worst: { sum: [$enemies, 3|4|6] }, best: { sum: [$enemies, -2|-3|-5] }, start: $enemies }
  vigour: { worst: 6, best: 1, start: 3 }
  prize: { worst: 10, best: 60, step: 5, start: 25 }
roster_dials: { enemy: { worst: 30, best: 1 } }

scenario:
  briefing: $country.scene
  table: { width: 26|32|40, depth: 28|32|36, theatre: $country.theatre }
  terrain: [{ muster: 5|8|11, as: [$+country.scatter] }]
  sides:
    - name: $us
      edge: $home
      pieces:
        - roster:
            - { name: $+hero, type: chieftain, in: $our_ground }
            - { name: $+hero, type: wizard, in: $our_ground }
            - { muster: $followers, as: [{ name: $+hero, type: $+calling, in: $our_ground }] }
          each: { in: $our_ground }
    - name: $them
      edge: $far
      pieces:
        - { name: $foe.chief, type: chieftain, health: $vigour, in: $their_ground }
        - { muster: $enemy, as: [{ name: $foe.ranks.name, type: $foe.ranks.type, in: $their_ground }] }
  limits: { turns: $turns }

missions:
  hoard:
    summary: Race a rival band to three open graves
    scenario:
      title: { any: [The graves of $place, Three kings, What the plough turned up] }
      briefing: >-
        A storm has laid open the graves of $place, and the $them have heard of it too. The $treasure
        is worth $prize, and the $treasure2 and the $treasure3 15 each. $carrying $scoring
      terrain:
        - $camps
        - { name: great barrow, kind: barrow, shape: patch, size: [8, 5], at: { across: [40, 60], up: [46, 52] } }
      prizes:
        - { name: $treasure, at: { inside: great barrow }, points: $prize }
        - { name: $treasure2, at: { across: [8, 22], up: [45, 55] }, points: 15 }
        - { name: $treasure3, at: { across: [78, 92], up: [45, 55] }, points: 15 }

  circle:
    summary: Hold a ring of stones at moonrise
    words: { ring: [ring, old circle] }
    scenario:
      title: { any: [Moonrise at $place, The ring, Who stands in the stones] }
      briefing: >-
        Whoever stands in the $ring, $ring.where, when the moon rises has the lordship of $place for a
        year. Having more figures there at the end scores $prize. $scoring
      terrain:
        - $camps
        - { name: $ring, kind: stones, shape: patch, size: [6, 6], at: { across: [30, 70], up: [46, 54] } }
      objectives: [{ site: $ring, points: $prize }]

  rite:
    summary: Seal a tomb before its guards can stop you
    words: { tomb: [black tomb, hollow hill, drowned gate] }
    scenario:
      title: { any: [The sealing of the $tomb, Salt and iron, Before the last light] }
      briefing: >-
        Something in the $tomb, $tomb.where, is waking, and the $them mean to let it. The rite that seals it takes two turns,
        and may need more. It scores $prize for the $us. Having more figures there at the end scores 15 for the $them. $scoring
      terrain:
        - $camps
        - { name: $tomb, kind: barrow, shape: patch, size: [6, 5], at: { across: [30, 70], up: [48, 56] } }
      tasks: [{ name: seal the tomb, where: $tomb, by: $us, turns: 2, chance: 60, points: $prize }]
      objectives: [{ site: $tomb, side: $them, points: 15 }]

  feud:
    summary: Bring down the other band's leader
    words: { stone: [boundary stone, oath stone] }
    scenario:
      title: { any: [Blood price, An old quarrel, The meeting at $place] }
      briefing: >-
        The $us have sworn to bring down the $foe.chief, whose fall scores $prize more. The $them score 15 for
        having more figures at the $stone, $stone.where, at the end. $scoring
      terrain:
        - $camps
        - { name: $stone, kind: stones, shape: patch, size: [4, 4], at: { across: [30, 70], up: [46, 54] } }
      objectives:
        - { kind: destroy, side: $us, piece: $foe.chief, points: $prize }
        - { site: $stone, side: $them, points: 15 }

  theft:
    summary: Steal a relic from under its guards
    words:
      shrine: [shrine, cairn, king's howe]
      enemies: 2|3|6
      turns: 9|10|11
    scenario:
      title: { any: [The $treasure of $place, Light fingers, In and out] }
      briefing: >-
        The $them keep the $treasure, worth $prize, before their $shrine, $shrine.where. They score 10 for having
        more figures at the $shrine at the end. $carrying $scoring
      terrain:
        - $camps
        - { name: $shrine, kind: stones, shape: patch, size: [5, 4], at: { across: [30, 70], up: [62, 68] } }
      prizes: [{ name: $treasure, at: { beside: $shrine, ahead: -4 }, points: $prize }]
      objectives: [{ site: $shrine, side: $them, held_by: $them, points: 10 }]

twists:
  risen:
    scenario:
      briefing: Not all who are buried here lie quiet.
      sides: [{}, { pieces: [{ name: Risen guard, type: wight, at: { across: [20, 80], up: [70, 80] } }] }]
      events: [{ at: d3+1, chance: 75, arrive: [Risen guard], message: The turf heaves and something climbs out. }]
  dusk:
    scenario:
      briefing: The light is going.
      events: [{ at: d3+2, message: Dusk falls. An arrow now needs 9 to hit., set: { rules.shooting.hit: 9 } }]
  wild-magic:
    scenario:
      briefing: The air tastes of thunder, and spells may not behave.
      events:
        - at: d3+1
          one_of:
            - { message: Power wells up from the ground. A spell now needs only 4., set: { rules.magic.cast: 4 } }
            - { message: The power drains away. A spell now needs 8., set: { rules.magic.cast: 8 } }
  seer:
    scenario:
      briefing: The $them have brought a seer.
      sides: [{}, { pieces: [{ name: Seer, type: wizard, in: $their_ground }] }]
  latecomer:
    scenario:
      briefing: One of the $us has overslept.
      sides: [{ pieces: [{ name: Dormouse, type: thief, at: { across: [10, 90], up: 2 } }] }]
      events: [{ at: d3+1, arrive: [Dormouse], message: Dormouse comes running. }]
