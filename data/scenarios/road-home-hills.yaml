# The second game of the story that begins with `road-home`, if the patrol did not win the first.
rules: sangin
title: The pass by night
briefing: >-
  The patrol has had no water since the wreck, and the only spring on the pass is beside a shepherd's
  hut. A few of the valley's men are sleeping there, not expecting anyone. It is hard to spot a man
  in the dark. Filling the bottles scores 120 for the patrol, and holding the spring at the end
  scores 40 for either side.

table: { width: 30, depth: 30 }

terrain:
  - { name: south ridge, kind: hill, points: [[6, 25.5], [8, 22.5], [15, 22], [23, 23], [24, 25.5]], height: 2 }
  - { name: crag, kind: hill, points: [[19, 4], [22, 10], [30, 12], [30, 5]], height: 2 }
  - { name: goat track, kind: road, points: [[4, 30], [4, 22], [12, 14], [18, 9], [18, 0]], width: 1 }
  - { name: spring, kind: rocks, at: [14.5, 14.5], radius: 1.5 }
  - { name: hut, kind: building, at: [11, 6], size: [5, 3.5], turn: -10 }
  - { name: sheepfold, kind: wall, points: [[8, 8], [7.5, 11], [13, 11.5], [14, 8]] }
  - { name: junipers, kind: wood, at: [24, 17], radius: 3.5 }
  - { name: scree, kind: rocks, at: [4, 15], radius: 2.5 }
  - { name: gully, kind: ditch, at: [13, 20], size: [8, 1.5], turn: 10 }

sides:
  - name: Patrol
    edge: south
    figures:
      - { name: Sergeant Okoro, nco: yes, body: 16, armour: yes, at: [15, 27] }
      - { name: Lindqvist, body: 14, armour: yes, at: [11, 27] }
      - { name: Baptiste, body: 13, armour: yes, skills: { first_aid: 70 }, at: [13, 27] }
      - { name: Young Novak, experience: novice, body: 18, armour: yes, at: [16.5, 27] }
      - { name: Corporal Amadi, experience: veteran, body: 15, at: [18, 27] }
      - { name: Sapper Weiss, body: 14, at: [19.5, 27] }
  - name: Valley fighters
    edge: north
    insurgents: yes
    figures:
      - { name: Daud the shepherd, experience: veteran, body: 15, at: [11, 3.4] }
      - { name: Jalal, experience: veteran, body: 17, at: [9.6, 3.4] }
      - { name: Rahim, body: 15, weapons: [light_machine_gun], at: [12.4, 3.2] }
      - { name: Anwar, experience: veteran, body: 19, at: [10.8, 2] }
      - { name: Commander Zaher, experience: veteran, nco: yes, body: 16, at: [28.5, 16] }
      - { name: Farid, body: 18, at: [28.5, 18] }

house_rules:
  characters.spotting: 70

tasks:
  - { name: fill the water bottles, where: spring, by: Patrol, points: 120 }

objectives:
  - { site: spring, points: 40 }

events:
  - { when: enters, where: spring, by: Patrol, message: A dog begins to bark in the sheepfold. }
  - { at: 2, arrive: [Commander Zaher, Farid], message: Those who followed from the wreck come up through the junipers. }
  - at: 2
    one_of:
      - { message: The moon comes out., set: { rules.characters.spotting: 90 } }
      - { message: Cloud settles on the pass., set: { rules.characters.spotting: 45 } }

limits: { rounds: 2 }

next:
  - if_won_by: Patrol
    play: road-home-landing
    promote_after: 3
    heals: yes
    say: >-
      With water they can go on. Beyond the pass a herder's family shelters them for a week, nurses
      the wounded, and sends a boy down with a message.
  - play: road-home-landing
    promote_after: 3
    say: >-
      They get round the spring, and over the pass, with nothing to drink. An aircraft sees their
      mirror at noon. A helicopter will come to the threshing floor at dawn, once.
