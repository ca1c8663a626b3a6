# The first of a story of three games. A win here leads to `road-home-ford`, and anything else to
# `road-home-hills`. Both lead to `road-home-landing`.
rules: sangin
title: The wreck
story: { title: The road home }
briefing: >-
  At first light the patrol's truck left the track, two days' walk from help, and its four men
  scrambled clear. Their radio is still in the cab. Commander Zaher, whose valley this is, heard the
  crash. Getting the radio out scores 100, and the result decides the patrol's way home. Those who
  fall today will be missed tomorrow.

table: { width: 30, depth: 30 } # inches; x runs east and y runs south, from the top left

terrain:
  - { name: track, kind: road, points: [[0, 13], [10, 14.5], [20, 14], [30, 17]], width: 2.5 }
  - { name: truck, kind: vehicle, at: [15, 16.5], size: [4, 2], turn: 25 }
  - { name: culvert, kind: ditch, at: [8, 18], size: [7, 1.5], turn: 10 }
  - { name: boulders, kind: rocks, at: [22, 11], radius: 2 }
  - { name: old mill, kind: building, at: [14, 24.5], size: [10, 3] }
  - { name: barn, kind: building, at: [16, 5.5], size: [10, 3] }
  - { name: barley, kind: crops, at: [24, 22], size: [8, 6] }
  - { name: apricot trees, kind: orchard, at: [6, 8], size: [8, 6] }
  - { name: field wall, kind: wall, points: [[10, 10], [17, 10]] }
  - { name: mill wall, kind: wall, points: [[13, 20.5], [19, 20.5]] }

sides:
  - name: Patrol
    edge: south
    figures:
      # The later games list these men again. Each goes on as this one leaves him.
      - { name: Sergeant Okoro, nco: yes, body: 16, armour: yes, at: [15, 27] }
      - { name: Lindqvist, body: 14, armour: yes, at: [11, 27] }
      - { name: Baptiste, body: 13, armour: yes, skills: { first_aid: 70 }, at: [13, 27] }
      - { name: Young Novak, experience: novice, body: 18, armour: yes, at: [17, 27] }
  - name: Valley fighters
    edge: north
    insurgents: yes
    figures:
      - { name: Commander Zaher, experience: veteran, nco: yes, body: 16, at: [15, 3] }
      - { name: Farid, experience: veteran, body: 18, at: [13, 3] }
      - { name: Karim, body: 17, at: [17, 3] }
      - { name: Latif, body: 13, at: [19, 3] }
      - { name: The miller, body: 12, at: [2, 2] }

tasks:
  - { name: get the radio out, where: truck, chance: 60, points: 100 }

events:
  - at: 2
    one_of:
      - { weight: 2, arrive: [The miller], message: The miller has fetched his rifle. }
      - { message: Smoke from the engine drifts across the track., set: { rules.characters.spotting: 70 } }
  - { when: finishes, by: Patrol, message: "The radio crackles. A faint voice asks who is calling." }
  - { when: finishes, by: Valley fighters, message: The radio is carried off toward the barn. }
  - { when: loses, piece: Commander Zaher, remove: [The miller], message: Word passes that Zaher is down. }

limits: { rounds: 2 }

next:
  - if_won_by: Patrol
    play: road-home-ford
    say: >-
      The patrol holds the wreck long enough to raise headquarters. Two engineers will meet them
      above the ford, but there is rain in the mountains, and they must hurry.
  - play: road-home-hills
    promote_after: 3
    say: >-
      The patrol is driven from the track, and nobody knows where it is. At dusk two men from an
      outlying post find them in a gully. There is one way left: over the pass, in the dark.
