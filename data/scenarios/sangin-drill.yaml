# A small, even game for learning the rules. Nothing is hidden, and each half of the table is the
# other turned about. Spot a man before you shoot at him, and remember that a miss shakes him too.
rules: sangin
title: The pump house
briefing: >-
  Two teams of three reach a pump house at the same moment. Each enemy put out of the fight scores
  his cost, and having more men at the pump house after two rounds scores 40.

table: { width: 30, depth: 30 } # inches; x runs east and y runs south, from the top left

terrain:
  - { name: pump house, kind: building, at: [15, 15], size: [4, 4] }
  - { name: south wall, kind: wall, points: [[4, 24], [13, 24]] }
  - { name: north wall, kind: wall, points: [[26, 6], [17, 6]] }
  - { name: south crops, kind: crops, at: [23, 23], size: [8, 6] }
  - { name: north crops, kind: crops, at: [7, 7], size: [8, 6] }
  - { name: south shed, kind: building, at: [22, 21.5], size: [6, 3] } # each scout starts behind one
  - { name: north shed, kind: building, at: [8, 8.5], size: [6, 3] }
  - { name: west rocks, kind: rocks, at: [5, 16], radius: 1.5 }
  - { name: east rocks, kind: rocks, at: [25, 14], radius: 1.5 }

sides:
  - name: Blue
    edge: south
    figures:
      # A figure is `average`, and carries an assault rifle, unless you say otherwise.
      - { name: Blue leader, experience: veteran, nco: yes, body: 16, at: [11, 24.5] }
      - { name: Blue gunner, body: 13, weapons: [light_machine_gun], at: [6, 24.5] }
      - { name: Blue scout, body: 18, weapons: [assault_rifle, hand_grenade], at: [22, 24] }
  - name: Red
    edge: north
    figures:
      - { name: Red leader, experience: veteran, nco: yes, body: 16, at: [19, 5.5] }
      - { name: Red gunner, body: 13, weapons: [light_machine_gun], at: [24, 5.5] }
      - { name: Red scout, body: 18, weapons: [assault_rifle, hand_grenade], at: [8, 6] }

objectives:
  - { site: pump house, points: 40 }

limits: { rounds: 2 }
options: { hidden: no }
