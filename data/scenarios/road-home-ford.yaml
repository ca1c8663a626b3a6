# The second game of the story that begins with `road-home`, if the patrol won the first.
rules: sangin
title: The ford
briefing: >-
  The river is already brown with rain. The valley's men have run ahead by paths of their own, and
  mean to hold the only crossing until the water closes it. Nobody knows how soon that will be. The
  patrol scores 40 for rigging a rope, and then 60 for bringing its packs over to the mulberries.
  The ford is worth 60 at the end, and is the fighters' unless the patrol has more men there.

table: { width: 30, depth: 30 }

terrain:
  - { name: upper river, kind: water, points: [[0, 13], [6, 15], [11, 15]], width: 3 }
  - { name: lower river, kind: water, points: [[19, 15], [25, 14], [30, 11]], width: 3 }
  - { name: ford, kind: rocks, at: [15, 15], size: [8, 3] }
  - { name: track, kind: road, points: [[25, 30], [22, 22], [15, 17]], width: 2 }
  - { name: poplars, kind: wood, points: [[6, 22], [19, 21.5], [20, 29.5], [7, 29.5]] }
  - { name: ferry house, kind: building, at: [18, 5.5], size: [6, 3.5] }
  - { name: stable, kind: building, at: [13, 5], size: [4, 2.5] }
  - { name: reeds, kind: crops, at: [25, 19], size: [7, 4] }
  - { name: flood bank, kind: wall, points: [[10, 19.5], [16, 19.5]] }
  - { name: garden wall, kind: wall, points: [[18, 10], [25, 9]] }
  - { name: mulberries, kind: orchard, at: [5.5, 8], size: [7, 5] }

sides:
  - name: Patrol
    edge: south
    figures:
      - { name: Sergeant Okoro, nco: yes, body: 16, armour: yes, at: [14, 28.6] }
      - { name: Lindqvist, body: 14, armour: yes, at: [10.5, 28.8] }
      - { name: Baptiste, body: 13, armour: yes, skills: { first_aid: 70 }, at: [12.2, 28.8] }
      - { name: Young Novak, experience: novice, body: 18, armour: yes, at: [15.6, 28.8] }
      - { name: Corporal Amadi, experience: veteran, body: 15, at: [17.2, 28.6] }
      - { name: Sapper Weiss, body: 14, at: [18.8, 28.8] }
  - name: Valley fighters
    edge: north
    insurgents: yes
    figures:
      - { name: Commander Zaher, experience: veteran, nco: yes, body: 16, at: [15, 2.5] }
      - { name: Farid, body: 18, at: [13.5, 2.5] }
      - { name: Hamid the ferryman, experience: veteran, body: 15, at: [16.5, 2.5] }
      - { name: Yusuf, experience: veteran, body: 14, weapons: [light_machine_gun], at: [18, 2.5] }
      - { name: Nasir, experience: veteran, body: 17, at: [12, 2.5] }
      - { name: Sabir, body: 13, at: [19.5, 2.5] }

tasks:
  - { name: rig a rope, where: ford, by: Patrol, chance: 70, points: 40 }
  - { name: bring the packs over, where: ford, by: Patrol, needs: rig a rope, carry_to: mulberries, points: 60 }

objectives:
  - { site: ford, points: 60, held_by: Valley fighters }

events:
  - { at: 2, message: The river is over the first of the stepping stones. }
  - { at: d2+2, deadline: yes, message: The flood comes down and takes the ford. }

limits: { rounds: 3 }

next:
  - if_won_by: Patrol
    play: road-home-landing
    promote_after: 3
    heals: yes
    say: >-
      With the flood at their backs, nobody can follow. They lie up for a week at a village clinic,
      where the doctor treats the wounded of both sides and asks no questions.
  - play: road-home-landing
    promote_after: 3
    say: >-
      They are thrown back from the ford, and cross miles downstream on a rope, by night. There is no
      time to rest. A helicopter will come to the threshing floor at dawn, once.
