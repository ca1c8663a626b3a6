# What `sandtable generate vietnam` draws on; docs/generating.md explains the notation.
# The people and places are invented.
rules: vietnam
roster_drops: [at, in, occupies, facing]

words:
  us: $force.name
  them: $foe.name
  place: [Tan Loi, Phu Lam, Binh Hoa, Dak Rai, An Thanh, Loc Son, Vinh Tay, Cam Ly, My Dien, Suoi Da]
  surname: [Alvarez, Boone, Cahill, Dufresne, Ellis, Grady, Hayashi, Kowalski, Lomax, Pruitt, Reyes, Tate]
  turns: 12|14..16|18
  scoring: Each enemy casualty scores 1, and the game lasts $turns turns.

  force:
    - { name: [Infantry, Riflemen, Cavalry], army: american, type: regular }
    - { name: [Marines, Paratroopers], army: american, type: { any: [regular, elite] } }
    - { name: [Rangers, Australians], army: allied, type: regular }
  foe:
    - { name: [Regulars, Northerners], army: nva, unit: Section, type: regular }
    - { name: [Guerrillas, Main force], army: vc, unit: Group, type: { any: [regular, conscript] } }

  country:
    - scene: [The paddies are flooded to the dykes., The rice is green and knee high.]
      cover: [{ name: tree line, kind: plantation }, { name: reed bed, kind: tall_grass }, { name: banana grove, kind: plantation }, { name: bamboo, kind: scrub }]
      scatter: [$paddy, $paddy, $paddy, $dyke, $dyke, $grove, $grass]
    - scene: [Cloud sits on the hills., The forest shuts out the sky.]
      cover: [{ name: high forest, kind: jungle }, { name: elephant grass, kind: tall_grass }, { name: old burn, kind: scrub }, { name: teak stand, kind: plantation }]
      scatter: [$jungle, $jungle, $jungle, $grass, $scrub, $scrub]
    - scene: [Nobody has tapped the rubber this year., The planters left for the coast long ago.]
      cover: [{ name: old rubber, kind: plantation }, { name: young rubber, kind: plantation }, { name: fallow, kind: tall_grass }, { name: thorn scrub, kind: scrub }]
      scatter: [$grove, $grove, $grove, $ditch, $scrub, $grass]
    - scene: [The tide is out and the mud stinks., The mosquitoes have found everyone.]
      cover: [{ name: nipa palms, kind: plantation }, { name: saw grass, kind: tall_grass }, { name: coconut grove, kind: plantation }, { name: brushwood, kind: scrub }]
      scatter: [$swamp, $swamp, $grass, $paddy, $grove, $dyke]

  # Ground
  anywhere: { across: [4, 96], up: [15, 95] }
  paddy: { kind: paddy, size: [8..13, 5..8], at: $+anywhere, gap: 0.5, spare: yes }
  grove: { kind: plantation, size: [7..11, 6..8], at: $+anywhere, spare: yes }
  grass: { kind: tall_grass, shape: patch, size: [8..13, 5..8], at: $+anywhere, gap: 0, spare: yes }
  scrub: { kind: scrub, shape: patch, size: [7..11, 5..7], at: $+anywhere, gap: 0, spare: yes }
  jungle: { kind: jungle, shape: patch, size: [9..14, 6..9], at: $+anywhere, gap: -1, spare: yes }
  swamp: { kind: swamp, shape: patch, size: [8..12, 5..8], at: $+anywhere, gap: 0, spare: yes }
  dyke: { kind: dyke, shape: line, size: [9..15, 1], at: $+anywhere, gap: 0, spare: yes }
  ditch: { kind: ditch, shape: line, size: [8..12, 1], at: $+anywhere, gap: 0, spare: yes }
  road: { name: road, kind: road, width: 2, through: [{ across: [30, 70], up: 0 }, { across: [35, 65], up: 50 }, { across: [30, 70], up: 100 }] }
  creek: { name: creek, kind: stream, width: 1.5, through: [{ across: 0, up: [25, 45] }, { across: 50, up: [28, 40] }, { across: 100, up: [25, 45] }] }

  base: $country.cover.name
  lair: $country.cover2.name
  other_lair: $country.cover3.name
  far_line: [[84, 90]]
  home_cover: { name: $base, kind: $country.cover.kind, shape: patch, size: [16|22|30, 7], at: { across: [30, 70], up: 8 } }
  far_cover:
    all:
      - { name: $lair, kind: $country.cover2.kind, shape: patch, size: [11|13|16, 8], at: { across: [12, 30], up: $far_line } }
      - { name: $other_lair, kind: $country.cover3.kind, shape: patch, size: [11|13|16, 8], at: { across: [70, 88], up: $far_line } }
  our_zone: [[{ beside: $base, right: -8|-11|-15, ahead: -1 }, { beside: $base, right: 8|11|15, ahead: 1 }]]
  their_ground: [[$lair, $other_lair]]

  # Forces
  our_squad:
    - { name: Squad $number, men: 6..8, type: $force.type, with: [light_machine_gun], radio: yes }
    - { name: Squad $number, men: 6..8, type: $force.type, with: [grenade_launcher], veteran: { any: [yes, ~] }, radio: yes }
  their_squad: { name: $foe.unit $letter, men: $share, type: $+foe.type, with: [{ any: [light_machine_gun, rpg] }], in: $their_ground }
  squads: 2|3|5
  stance: ambush
  enemies: 15|24|38

dials:
  enemy: { worst: { sum: [$enemies, 10|16|24] }, best: { sum: [$enemies, -5|-10|-14] }, step: 1|2|3, start: $enemies }
  prize: { worst: 3, best: 20|25|35, start: 6|8|12 }
roster_dials: { enemy: { worst: 100, best: 2 } }

scenario:
  briefing: $country.scene
  table: { width: 36|48|60, depth: 36|42|48 }
  terrain: [{ muster: 12|18|26, as: [$+country.scatter] }]
  sides:
    - name: $us
      edge: $home
      army: $force.army
      zone: $our_zone
      units:
        - roster:
            - { name: Lieutenant $surname, men: 3, role: headquarters, leader: senior, radio: yes }
            - { muster: $squads, as: [$+our_squad] }
    - name: $them
      edge: $far
      army: $foe.army
      stance: $stance
      units:
        - { name: Command group, men: 3, role: headquarters, leader: senior, messenger: yes, in: $their_ground }
        - { muster: $enemy, up_to: 7, as: [$+their_squad] }
  limits: { turns: $turns }

missions:
  encounter:
    summary: Two patrols make for the same hamlet
    words:
      stance: advance
      turns: 9|11|13
      landmark: [pagoda, brickworks, market, ferry stage]
    scenario:
      title: { any: [Contact at $place, Both at once, The $landmark road] }
      briefing: >-
        The $us from the $home and the $them from the $far are both making for $place,
        $place.where, whose people have left. Having more men there at the end scores $prize, and at
        the $landmark, $landmark.where, 3. $scoring
      terrain:
        - { any: [$road, $creek] }
        - $home_cover
        - $far_cover
        - { name: $place, kind: village, shape: patch, size: [9, 7], at: { across: [25, 75], up: [46, 54] } }
        - { name: $landmark, kind: village, size: [4, 4], at: { across: [8, 92], up: [42, 62] }, gap: 4 }
      objectives:
        - { site: $place, points: $prize }
        - { site: $landmark, points: 3 }

  search:
    summary: Search hamlets for hidden stores, among their people
    words:
      hamlet: [river hamlet, temple hamlet, potters' hamlet, market hamlet]
      turns: 16|18|20
      far_line: [[72, 88]]
      enemies: 14|20|32
      their_ground: [[$lair, $other_lair, $hamlet2]]
    scenario:
      title: { any: [The search of $place, Rice for a regiment, Nobody has seen anything] }
      briefing: >-
        Two caches are hidden in the hamlets of $place. The $hamlet is $hamlet.where, and the $hamlet2
        is further on. People still live there. The $us score 5 for each cache that they find, and
        $prize for having more men at the $hamlet2 at the end. The $them score for each casualty that
        they cause. Harming civilians costs either side dearly. The game lasts $turns turns.
      terrain:
        - $road
        - $home_cover
        - { name: $hamlet, kind: village, shape: patch, size: [8, 7], at: { across: [15, 85], up: [38, 48] } }
        - { name: $hamlet2, kind: village, shape: patch, size: [8, 7], at: { across: [30, 70], up: [60, 70] } }
        - $far_cover
      sides:
        - briefing: Search each hamlet, and ask the villagers. Each casualty left behind costs you a point.
          markers: [{ name: aid post, kind: collection_point, at: { beside: $base, ahead: 4 } }]
        - briefing: Wait until they are close, and then break off.
          markers:
            - { name: rice store, kind: cache, in: [$hamlet, $hamlet2] }
            - { name: arms pit, kind: cache, in: [$hamlet, $hamlet2] }
            - { name: farmers, kind: civilians, people: 3..5, in: [$hamlet] }
      objectives: [{ site: $hamlet2, side: $us, points: $prize }]
      options: { search: yes, civilians: yes, victory_points: yes }

  bunkers:
    summary: Break a dug-in position, with a tank to help
    words:
      enemies: 10|16|26
      turns: 14|16|18
      far_line: [[70, 88]]
      their_ground: [[$lair, $other_lair, $place]]
    scenario:
      title: { any: [The bunkers at $place, Logs and red earth, Knocking at $place] }
      briefing: >-
        The $them have dug in before $place, $place.where, behind wire. The $us have been lent a
        tank, and score $prize if they have more men in the village at the end. Otherwise the $them
        score 5. $scoring
      terrain:
        - $home_cover
        - { name: $place, kind: village, shape: patch, size: [9, 6], at: { across: [38, 62], up: [78, 86] } }
        - { name: wire, kind: wire, shape: line, size: [12..16, 2], at: { beside: $place, ahead: -10, right: -4..4 } }
        - $far_cover
      sides:
        - briefing: A hit from a heavy weapon may collapse a bunker. Keep the tank's front to the enemy.
          units: [{ name: Tank, vehicle: { any: [tank, light_tank] }, radio: yes }]
        - units: [{ name: Gun crew, men: 4, with: [tripod_machine_gun], set_up: yes, occupies: gun bunker }]
          markers: [{ name: gun bunker, kind: bunker, hidden: { any: [yes, ~] }, at: { beside: $place, ahead: -5, right: -5..5 } }]
      objectives:
        - { site: $place, side: $us, points: $prize }
        - { site: $place, side: $them, held_by: $them, points: 5 }
      options: { bunker_busting: yes }

  perimeter:
    summary: Hold a patrol base against an attack
    words:
      stance: advance
      squads: 2|3|4
      enemies: 34|54|74
      base: [Base Alice, Base Kestrel, Base Dagger, Base Marlin]
      our_zone: [[{ beside: $base, right: -5|-7|-10, ahead: 0 }, { beside: $base, right: 5|7|10, ahead: 2 }]]
    scenario:
      title: { any: [In the wire, The night at $base, Hold until morning] }
      briefing: >-
        The $us hold $base, $base.where, with wire in front and artillery on call. The $them are
        coming from the $far, and score 8 if they have more men there at the end. If not, the $us
        score $prize. $scoring
      terrain:
        - { name: $base, kind: village, size: [11|15|21, 6], at: { across: [35, 65], up: [20, 28] } }
        - { name: wire, kind: wire, shape: line, size: [12|16|22, 1], at: { beside: $base, ahead: 6 } }
        - $far_cover
      sides: [{ stance: ambush, support: { artillery: 1|1|2 } }]
      objectives:
        - { site: $base, side: $us, held_by: $us, points: $prize }
        - { site: $base, side: $them, points: 8 }

  convoy:
    summary: Take trucks up a road that is watched
    words:
      far_line: [[45, 72]]
      enemies: 8|14|22
      turns: 10|12|14
    scenario:
      title: { any: [The road to $place, Mail and ammunition, Two trucks] }
      briefing: >-
        The post at $place is short of everything. The $us must see two trucks up the road and off
        the $far edge, and score $prize for each. The $them score 2 for each that they destroy, and
        have had all night to choose their ground. $scoring
      terrain: [$home_cover, $far_cover, $road]
      sides:
        - units:
            - { name: Escort, vehicle: { any: [jeep, carrier] }, radio: yes }
            - { name: Lead truck, vehicle: truck, radio: yes }
            - { name: Rear truck, vehicle: truck, radio: yes }
      objectives:
        - { kind: leave, side: $us, piece: Lead truck, edge: $far, points: $prize }
        - { kind: leave, side: $us, piece: Rear truck, edge: $far, points: $prize }
        - { kind: destroy, side: $them, piece: Lead truck, points: 2 }
        - { kind: destroy, side: $them, piece: Rear truck, points: 2 }

  crash-site:
    summary: Reach a downed crew first, and bring them out
    words:
      stance: advance
      site: crash site
      callsign: [Dolphin Two, Gladiator Six, Hornet Four, Robin Hood Nine]
      turns: 14|16|18
    scenario:
      title: { any: [$callsign is down, Smoke over $place, The beeper] }
      briefing: >-
        $callsign has come down $site.where, and its crew are alive. The $us score $prize for
        cutting them out and carrying them to the $base, $base.where. The $them are on their way, and
        score 4 for having more men at the crash site at the end. $scoring
      terrain:
        - { any: [$creek, ~] }
        - $home_cover
        - $far_cover
        - { name: $site, kind: scrub, shape: patch, size: [6, 5], at: { across: [20, 80], up: [42, 52] } }
      tasks: [{ name: bring out the crew, where: $site, by: $us, chance: 70, carry_to: $base, points: $prize }]
      objectives: [{ site: $site, side: $them, points: 4 }]

  air-assault:
    summary: Take a camp, with a squad landed by helicopter
    words:
      enemies: 28|36|50
      camp: [supply camp, way station, training camp]
      their_ground: [[$lair, $other_lair, $camp]]
      turns: 14|16|18
    scenario:
      title: { any: [Hammer and anvil, Hot landing, The $camp above $place] }
      briefing: >-
        The $them have a $camp $camp.where. The $us are closing on foot from the $home, while a
        helicopter brings one more squad. Having more men at the camp at the end scores $prize for
        the $us, and otherwise the $them score 5. $scoring
      terrain:
        - $home_cover
        - { name: $camp, kind: village, shape: patch, size: [8, 6], at: { across: [38, 62], up: [76, 86] } }
        - { name: clearing, kind: open, shape: patch, size: [9, 8], at: { across: [15, 85], up: [45, 55] } }
        - $far_cover
      sides:
        - units:
            - { name: Slick, vehicle: troop_helicopter, radio: yes, at: { across: [20, 80], up: 0 } }
            - { name: Airmobile squad, men: 7, with: [light_machine_gun], radio: yes, aboard: Slick }
        - briefing: A helicopter is easiest to hit as it lands or hovers.
      objectives:
        - { site: $camp, side: $us, points: $prize }
        - { site: $camp, side: $them, held_by: $them, points: 5 }

twists:
  monsoon:
    scenario:
      briefing: Rain is coming, and will make it harder to see.
      events:
        - { at: d4+2, message: The rain arrives like a wall. Spotting now needs a 6., set: { rules.spotting.needed: 6 } }
  static:
    scenario:
      briefing: The radios have been crackling all day.
      events:
        - at: d4+1
          one_of:
            - { weight: 2, message: The radios fade. A message now needs 5 or more., set: { rules.communication.radio: 5 } }
            - { message: The static clears. A message now needs only a 2., set: { rules.communication.radio: 2 } }
  relief:
    scenario:
      briefing: More of the $them are said to be a short march away.
      sides: [{}, { units: [{ name: Relief, men: 4|6|8, type: conscript, in: [$lair, $other_lair] }] }]
      events:
        - { when: contact, after: 2..3, chance: 75, arrive: [Relief], tell: $them, message: Your relief has come up. }
  marksman:
    scenario:
      briefing: A marksman has been at work here all week.
      sides: [{}, { units: [{ name: Marksman, men: 1, role: sniper, weapon: sniper_rifle, in: [$lair, $other_lair] }] }]
      options: { snipers: yes }
  traps:
    scenario:
      briefing: The ground has been trapped.
      sides:
        - {}
        - markers:
            - muster: 2|3|5
              as: [{ name: trap $number, kind: trap, trap: { any: [stakes, crossbow, small_charge] }, at: { across: [25, 75], up: [36, 62] } }]
      options: { booby_traps: yes }
  guns:
    scenario:
      briefing: A battery has shells to spare for the $us.
      sides: [{ support: { artillery: 2|2|3 } }]
  courier:
    scenario:
      sides:
        - briefing: The enemy's command group carries papers. Wiping it out is worth 4 more, and they do not know it.
      objectives: [{ kind: destroy, side: $us, piece: Command group, points: 4, secret: yes }]
  smoke:
    scenario:
      briefing: The $them have been careless with their cooking fires.
      events:
        - { at: 2, every: 3, chance: 40, reveal: [Command group], message: A thread of smoke gives the command group away. }
