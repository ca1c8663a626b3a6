# What `sandtable generate popup` draws on; docs/generating.md explains the notation.
# The people and places are invented.
rules: popup
fair_score: 65 # a raid should be won about two times in three
roster_drops: [at]

words:
  us: [Raiders, Commandos, Partisans, Rangers, Pathfinders, Marines]
  them: [Garrison, Frontier guard, Home army, Field police]
  unit: [Squad, Troop, Section, Team]
  surname: [Aldous, Brandt, Corvin, Delacroix, Eklund, Fenwick, Halloran, Ivers, Maartens, Novak, Ostrow, Sabine]
  place: $country.place
  odds: Any site on the way holds an enemy $watch times in 100, and you have $cycles cycles.

  country:
    - theatre: temperate
      place: [Ostheim, Kessel, Marnau, Belcourt, Sorrel]
      scene: [The moon has set., The farm dogs have been shut in for the night., It has rained for three days and the sentries are indoors.]
      word: [Birch, Crow, Abbey, Hunter's, Long, Black, Fox, Miller's, Bishop's, Cold, Hazel, Gallows, Badger, Tinker's, Willow, Drover's, Plover, Nettle]
      scatter: [$wood, $wood, $copse, $farm, $farm, $ridge, $gully, $field]
    - theatre: winter
      place: [Norrvik, Kalsund, Isfell, Torvald, Hesten]
      scene: [The northern lights are far too bright., The wind has dropped and every sound carries., Fresh snow has covered the tracks.]
      word: [Raven, Elk, Wolf, North, Trapper's, Frost, Bear, Ptarmigan, Lynx, Grey, Pastor's, Ice, Marten, Sledge, Otter, Hare, Troll, Tarn]
      scatter: [$pines, $pines, $pines, $rocks, $rocks, $ridge, $gully, $farm]
    - theatre: arid
      place: [Bir Sahel, Seven Wells, El Kantar, Ras Amar, Tel Darra]
      scene: [The stones are still warm from the day., You have lain up all day under a net., It is two hundred miles back to the nearest friend.]
      word: [Camel, Jackal, Salt, Red, Pilgrim's, Bitter, Vulture, Broken, Gazelle, Flint, Trader's, White, Scorpion, Noon, Thorn, Ibex, Copper, Lone]
      scatter: [$rocks, $rocks, $ridge, $ridge, $gully, $gully, $palms, $farm]
    - theatre: tropical
      place: [Sungai Lama, Port Esperance, Kota Biru, Santa Ines, Mahali]
      scene: [The frogs fall silent wherever you step., The monsoon drowns every sound., You are six days' march behind the lines.]
      word: [Heron, Monkey, Planter's, Green, Python, Fever, Bamboo, Tiger, Orchid, Ferry, Parrot, Teak, Lizard, Mission, Egret, Spice, Turtle, Cane]
      scatter: [$jungle, $jungle, $jungle, $marsh, $marsh, $palms, $farm, $field]

  # Ground. Sites stand well apart, since a move ends at the first that it comes near.
  anywhere: { across: [5, 95], up: [20, 92] }
  wood: { name: $+country.word Wood, kind: wood, shape: patch, size: [7..11, 5..8], at: $+anywhere, gap: 1.5, spare: yes }
  pines: { name: $+country.word Pines, kind: wood, shape: patch, size: [7..11, 5..8], at: $+anywhere, gap: 1.5, spare: yes }
  jungle: { name: $+country.word Jungle, kind: wood, shape: patch, size: [8..12, 6..8], at: $+anywhere, gap: 1.5, spare: yes }
  copse: { name: $+country.word Copse, kind: copse, shape: patch, size: [4..6, 4..6], at: $+anywhere, gap: 1.5, spare: yes }
  palms: { name: $+country.word Grove, kind: copse, shape: patch, size: [4..6, 4..6], at: $+anywhere, gap: 1.5, spare: yes }
  marsh: { name: $+country.word Marsh, kind: marsh, shape: patch, size: [8..12, 5..7], at: $+anywhere, gap: 1.5, spare: yes }
  rocks: { name: $+country.word Rocks, kind: rocks, shape: patch, size: [5..7, 4..6], at: $+anywhere, gap: 1.5, spare: yes }
  ridge: { name: $+country.word Ridge, kind: ridge, shape: line, size: [9..13, 3], width: 3.5, at: $+anywhere, gap: 1.5, spare: yes }
  gully: { name: $+country.word Gully, kind: gully, shape: line, size: { any: [[8..12, 3], [3, 8..10]] }, width: 2.5, at: $+anywhere, gap: 1.5, spare: yes }
  farm: { name: $+country.word Farm, kind: house, size: [4, 3..4], at: $+anywhere, gap: 3, spare: yes }
  field: { kind: field, size: [7..10, 4..6], at: $+anywhere, spare: yes }
  road: { kind: road, width: 1.5, through: [{ across: [15, 85], up: 0 }, { across: [30, 70], up: 50 }, { across: [15, 85], up: 100 }] }
  stream: { kind: stream, width: 1.5, through: [{ across: 0, up: [25, 65] }, { across: 50, up: [35, 55] }, { across: 100, up: [25, 65] }] }

  # Forces
  guard: { name: Guard, men: $men, machine_gun: { any: [yes, ~] } }
  captive: [engineer, airman, interpreter, doctor, cipher clerk, railwayman]
  time: 11|13|16

dials:
  cycles: { worst: { sum: [$time, -3] }, best: { sum: [$time, 6] }, start: $time }
  watch: { worst: 80, best: 40, step: 5, start: 60 }
  men: { worst: 9, best: 3, start: 5 }
roster_dials: { cycles: { worst: 5, best: 30 }, watch: { worst: 95, best: 10 }, men: { worst: 20, best: 2 } }

scenario:
  briefing: $country.scene
  table: { width: 36|48|60, depth: 36|42..48|54, theatre: $country.theatre }
  terrain:
    - { muster: 9|14|20, as: [$+country.scatter] }
    - { any: [$road, $road, $stream, ~] }
  sides:
    - name: $us
      edge: $home
      squads:
        - roster:
            - { name: Command $unit, men: 5..6, machine_gun: { any: [yes, ~] } }
            - { muster: 2|4|6, as: [{ name: $unit $number, men: 4..6 }] }
    - name: $them
      squads: [{ muster: 5|8|10, as: [{ name: Patrol $letter, men: { sum: [$men, -1..1] } }] }]
  limits: { cycles: $cycles }
  house_rules: { encounter: { present: $watch } }

missions:
  rescue:
    summary: Bring prisoners out of a camp
    words:
      valued: 4|6|9
      others: 3|5|7
      need: 13..14|20..22|30..33
    scenario:
      title: { any: [The cells at $place, Nobody left behind, The night before the transport] }
      briefing: >-
        Prisoners are held at $place, $place.where: $valued ${captive}s, worth 3 points each, and
        $others villagers, worth 1. Bring them home off the $home edge. You need $need points. $odds
      terrain: [{ name: $place, kind: compound, size: [8..10, 6], at: { across: [15, 85], up: [82, 92] } }]
      objectives:
        - site: $place
          prisoners:
            - { name: $captive, count: $valued, points: 3 }
            - { name: villager, count: $others, points: 1 }
      victory: { points: $need }

  demolition:
    summary: Blow up a guarded target, and get back
    words:
      target: [Viaduct, Dam, Radio Mast, Fuel Depot, Lock Gates, Power House]
      survivors: 8..10|14..17|22..26
      time: 12|15|17
    scenario:
      title: { any: [The $target at $place, A present for the $them, Fuses and wire] }
      briefing: >-
        There is a guard on the $target, $target.where. Two cycles' work there will bring it all
        down. To win you must do that, and get $survivors men back off the $home edge. $odds
      terrain: [{ name: $target, kind: compound, size: [6, 5], at: { across: [15, 85], up: [75, 90] } }]
      sides: [{}, { squads: [$guard] }]
      objectives: [{ site: $target, guards: [Guard], demolish: { cycles: 2, points: 100 } }]
      victory: { points: { sum: [100, $survivors] }, per_man_home: 1 }

  safe-houses:
    summary: Collect agents from two houses, far apart
    words:
      house: [Presbytery, Old Forge, Ferry House, Schoolhouse, Tannery, Toll House]
      time: 12|14|16
    scenario:
      title: { any: [The network is blown, Two knocks and a pause, Last call at $place] }
      briefing: >-
        The network at $place is betrayed. Two agents are hiding at the $house, $house.where, and
        its wireless operator at the $house2, $house2.where. Bring all three home off the $home edge.
        $odds
      terrain:
        - { name: $house, kind: house, size: [4, 4], at: { across: [8, 30], up: [55, 88] } }
        - { name: $house2, kind: house, size: [4, 4], at: { across: [70, 92], up: [55, 88] } }
      objectives:
        - { site: $house, prisoners: [{ name: agent, count: 2, points: 1 }] }
        - { site: $house2, prisoners: [{ name: wireless operator, count: 1, points: 1 }] }
      victory: { points: 3 }

  kidnap:
    summary: Seize an officer from among his guards
    words:
      officer: [General $surname, Colonel $surname, Professor $surname]
      villa: [Villa, Hunting Lodge, Grand Hotel, Residency]
    scenario:
      title: { any: [A guest of the $us, $officer is dining out, The $villa at $place] }
      briefing: >-
        $officer is spending the night at the $villa, $villa.where, with two squads on guard. Beat
        them, and bring him off the $home edge. $odds
      terrain: [{ name: $villa, kind: compound, size: [7, 5], at: { across: [20, 80], up: [68, 88] } }]
      sides: [{}, { squads: [$guard, { name: Escort, men: 3|4|5 }] }]
      objectives: [{ site: $villa, guards: [Guard, Escort], prisoners: [{ name: $officer, points: 10 }] }]
      victory: { points: 10 }
      events:
        - { when: freed, message: "Every telephone in the district is ringing, and patrols will come in pairs more often.", set: { rules.encounter.second: 60 } }

  airfield:
    summary: Wreck two of three targets before dawn
    words:
      target: [Hangar, Bomb Dump, Control Tower, Fuel Tanks, Workshops]
      time: 8|9|10
    scenario:
      title: { any: [Before the dawn patrol, The airstrip at $place, Nothing flies tomorrow] }
      briefing: >-
        The airstrip at $place has three things worth a charge: the $target, $target.where, under
        guard; the $target2, $target2.where; and the $target3, $target3.where. Each takes two
        cycles' work. Wreck any two, and the aircraft will come for you. $odds
      terrain:
        - { name: runway, kind: road, size: [26|32|40, 3], at: { across: 50, up: 96 } }
        - { name: $target, kind: compound, size: [6, 4], at: { across: [35, 65], up: [80, 84] } }
        - { name: $target2, kind: house, size: [4, 3], at: { across: [6, 22], up: [60, 84] } }
        - { name: $target3, kind: house, size: [4, 3], at: { across: [78, 94], up: [60, 84] } }
      sides: [{}, { squads: [$guard] }]
      objectives:
        - { site: $target, guards: [Guard], demolish: { cycles: 2, points: 1 } }
        - { site: $target2, demolish: { cycles: 2, points: 1 } }
        - { site: $target3, demolish: { cycles: 2, points: 1 } }
      victory: { points: 2 }
      events: [{ when: demolished, count: 2, deadline: yes, message: Your aircraft lands between the fires. }]

  papers:
    summary: Find a key, open a safe, and carry off what is in it
    words:
      prize: [code books, minefield charts, list of informers, bombsight drawings]
      billet: [Canteen, Orderly Room, Guardroom]
      rendezvous: Rendezvous
      time: 12|14|16
    scenario:
      title: { any: [The second key, Burglars in uniform, The safe at $place] }
      briefing: >-
        You are after the $prize in the safe at $place, $place.where. First search the $billet,
        $billet.where, for the key: each try finds it 6 times in 10. Then open the safe, and
        carry what you find to the Rendezvous, $rendezvous.where. $odds
      terrain:
        - { name: $place, kind: compound, size: [7, 5], at: { across: [15, 85], up: [75, 90] } }
        - { name: $billet, kind: house, size: [4, 3], at: { across: [10, 90], up: [42, 60] } }
        - { name: $rendezvous, kind: copse, shape: patch, size: [5, 5], at: { across: [10, 90], up: [20, 28] } }
      tasks:
        - { name: find the key, where: $billet, chance: 60 }
        - { name: take the $prize, where: $place, needs: find the key, carry_to: $rendezvous, points: 10 }
      events: [{ when: finishes, task: take the $prize, deadline: yes, message: A van with no lights is waiting. }]
      victory: { points: 10 }

  escape:
    summary: Cross enemy country, and get most of your men out
    words:
      survivors: 10..11|17..19|26..28
      beacon: Beacon Hill
      time: 10|13|16
    scenario:
      title: { any: [The wrong side of the line, Walking out, The last aircraft] }
      briefing: >-
        The raid on $place is over, and the way you came is shut. Signal to the aircraft from Beacon
        Hill, $beacon.where, and then get $survivors men off the $far edge. $odds
      terrain: [{ name: $beacon, kind: ridge, shape: patch, size: [7, 5], at: { across: [15, 85], up: [50, 68] } }]
      tasks: [{ name: light the beacon, where: $beacon, points: 1 }]
      objectives: [{ kind: leave, side: $us, edge: $far, figures: $survivors, points: 9 }]
      victory: { points: 10 }

twists:
  alarm:
    scenario:
      briefing: The first shots will bring out a reserve with machine guns.
      sides: [{}, { squads: [{ muster: 1|2|3, as: [{ name: Reserve $number, men: 6, machine_gun: yes }] }] }]
      events:
        - { when: contact, after: 1, arrive: [{ muster: 1|2|3, as: [Reserve $number] }], message: A siren starts up behind the hill. }
  asleep:
    scenario:
      briefing: The enemy is asleep, and will seldom fire first until he has been beaten once.
      house_rules: { encounter: { enemy_first: 10 } }
      events:
        - { when: beaten, message: Now they are all awake., set: { rules.encounter.enemy_first: 45 } }
  storm:
    scenario:
      briefing: A storm is coming, and will make rough ground harder to enter.
      events:
        - { at: d4+2, message: The storm breaks., set: { rules.movement.rough: 45 } }
  dawn:
    scenario:
      briefing: Once it is light, everyone will shoot straighter.
      events:
        - { at: d4+4, message: The sun is up., set: { rules.fire.base: 45 } }
  guides:
    scenario:
      briefing: Some local men have promised to join you, and may keep their word.
      sides: [{ squads: [{ name: Local men, men: 3|4|5 }] }]
      events:
        - { at: d3+1, chance: 65, arrive: [Local men], message: The local men have come after all. }
  rumours:
    scenario:
      briefing: Nobody knows what the $them will do tonight.
      events:
        - at: d3+2
          one_of:
            - { message: Lorries are heard leaving. Fewer patrols will come in pairs., set: { rules.encounter.second: 15 } }
            - { message: The armoury has been opened. Expect more machine guns., set: { rules.encounter.machine_gun: 55 } }
            - { message: "A dog barks, and then thinks better of it." }
  stubborn:
    scenario:
      briefing: An enemy who wins a fight will stay and hold that ground.
      options: { enemy: stays }
  fresh troops:
    scenario:
      briefing: The barracks are full, so a patrol makes good its losses each time that you meet it.
      options: { fresh_enemy: yes }
