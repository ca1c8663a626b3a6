# An assault on a stockade. The river towns have had enough of the toll post at Belun, and have
# until help arrives to get over the palisade and burn its storehouse.
rules: jungle
title: The toll post at Belun
briefing: >
  The League must set the storehouse alight, by having three figures at it as a turn ends, and more
  than the Garrison has there. The Garrison must prevent that for 12 turns. Either side loses if it
  breaks.

# Lengths are inches, from the north-west corner. Whatever is not listed is scrub.
table: { width: 40, depth: 32 }
terrain:
  - { kind: open, name: the clearing, at: [20, 11], size: [24, 20] }
  - { kind: thick_jungle, name: west jungle, points: [[0, 12], [6, 14], [11, 22], [9, 32], [0, 32]] }
  - { kind: thick_jungle, name: east jungle, points: [[40, 12], [34, 14], [29, 22], [31, 32], [40, 32]] }
  - { kind: thick_jungle, name: south jungle, at: [20, 28.5], size: [22, 7] }
  - { kind: crops, name: the gardens, at: [20, 21], size: [12, 4] }
  - { kind: river, name: Belun river, at: [20, 1], size: [40, 2] }
  # A wall is a line. Figures within 1" of it, on either side, fight across it.
  - { kind: palisade, name: the palisade, points: [[14, 2], [14, 14], [26, 14], [26, 2]] }
  - { kind: hut, name: the storehouse, at: [20, 7], size: [4, 3] }

sides:
  - name: League
    edge: south
    local: yes
    briefing: A defended palisade takes two wins to force. An empty stretch is only a dear Move.
    broken_at: 60 # percent of its strength
    characters:
      - { name: Daro, at: [14, 30], hand: sword, shield: yes }
      - { name: Imbe, at: [26, 30], hand: spear, shield: yes }
    groups:
      - { name: Boatmen, at: [12, 28], hand: machete }
      - { name: Fishers, at: [28, 28], hand: spear, shield: yes }
      - { name: Smiths, at: [20, 30.5], hand: sword, shield: yes }
      - { name: Hunters, at: [20, 28], weapon: matchlock } # slow loaders
  - name: Garrison
    edge: north
    broken_at: 40
    characters:
      - { name: Varga, at: [20, 11], weapon: shotgun, hand: sword, gun_bearer: yes, counts: 2 }
    groups:
      - { name: Guards, at: [20, 13.5], figures: 5, weapon: muzzle_loader }
      - { name: Clerks, at: [14.5, 11], facing: west, figures: 3, weapon: matchlock }
      - { name: Watchmen, at: [25.5, 11], facing: east, figures: 3, weapon: matchlock }
      - { name: Relief, at: [20, 3.5], figures: 4, weapon: poor_rifle } # see `events`

home: Garrison
objectives:
  - { task: burn, place: the storehouse, side: League, figures: 3 }

events:
  - { at: 6, arrive: [Relief], message: A canoe grounds at the water gate. }
  # The fire ends the game, and the objective then decides it.
  - { when: taken, where: the storehouse, message: Smoke rolls over the river., deadline: yes }

limits: { turns: 12 }
