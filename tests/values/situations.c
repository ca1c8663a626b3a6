#include "situations.h"

static const char DUEL[] =
    "options: {hidden: no}\n"
    "limits: {rounds: 2}\n"
    "sides:\n"
    "- {name: Blue, edge: south, figures: [{name: Man, at: [12, 20], body: 20}]}\n"
    "- {name: Red, edge: north, figures: [{name: Foe, at: [12, 4], body: 11}]}\n";
#define FUMBLING "rules.shoot.fumble=51", "rules.weapons.assault_rifle.damage=d2"
#define FUMBLE "spot Foe", "shoot Foe", "shoot Foe", "shoot Foe"

static const char AID_POST[] =
    "options: {hidden: no, mission_change: yes}\n"
    "limits: {rounds: 1}\n"
    "sides:\n"
    "- name: Blue\n"
    "  edge: south\n"
    "  figures:\n"
    "  - {name: Patient, at: [12, 23], body: 11}\n"
    "  - {name: Medic, at: [13, 23], body: 17, skills: {first_aid: 99, morale: 200}}\n"
    "- {name: Red, edge: north, figures: [{name: Foe, at: [12, 4], body: 20, experience: "
    "elite}]}\n";

const Situation situations[] = {
    // Prisoners who are left behind, and fetched.
    {"popup",
     "terrain: [{name: Hut, kind: house, at: [12, 16], size: [3, 3]}]\n"
     "sides:\n"
     "- {name: Raiders, edge: south, squads: [{name: Squad, men: 5, at: [12, 22]}]}\n"
     "- {name: Defenders, squads: [{name: Enemy, men: 4}]}\n"
     "objectives: [{site: Hut, prisoners: [{name: agent}]}]\n"
     "victory: {points: 1}\n",
     {"rules.encounter.present=0"},
     {"move Squad Hut", "take Squad", "leave Squad", "move Squad south 2", "take Squad"}},

    // A magazine that runs out, every band bonus, and a crew that is left to choose its shot.
    {"jungle",
     "options: {magazine_reload: yes, regulars: yes}\n"
     "terrain: [{kind: thick_jungle, at: [12, 2], size: [24, 4]}]\n"
     "sides:\n"
     "- name: Blue\n"
     "  handicap: {motivation: 20}\n"
     "  characters: [{name: Chief, at: [20, 12], weapon: pistol}]\n"
     "  groups:\n"
     "  - {name: Gun, at: [22, 16], figures: 2, weapon: cannon}\n"
     "  - {name: Men, at: [12, 18], figures: 8, weapon: magazine_rifle, regulars: yes,\n"
     "     training: best}\n"
     "- name: Red\n"
     "  local: yes\n"
     "  characters: [{name: Archer, at: [2, 8], weapon: bow, mastered: yes}]\n"
     "  groups: [{name: Spears, at: [15, 5], figures: 20, formation: ranks}]\n",
     .commands = {"shoot Gun Spears", "shoot Men Spears", "shoot Men Spears"}},
    // A shot at a man who left cover a turn ago.
    {"jungle",
     "terrain: [{kind: crops, at: [12, 3], size: [8, 6]}]\n"
     "sides:\n"
     "- {name: Blue, characters: [{name: Hunter, at: [12, 20], weapon: rifle}]}\n"
     "- name: Red\n"
     "  handicap: {motivation: 20}\n"
     "  characters: [{name: Chief, at: [14, 2]}]\n"
     "  groups: [{name: Spears, places: [[12, 5.5], [12, 4.5], [12, 3.5]]}]\n",
     .commands = {"move Spears south 1", "pass", "pass", "pass", "shoot Hunter Spears"}},
    // A massed charge.
    {"jungle",
     "options: {massed_charge: yes}\n"
     "sides:\n"
     "- name: Blue\n"
     "  characters: [{name: One, at: [5, 23]}, {name: Two, at: [18, 23]}]\n"
     "  groups: [{name: Left, at: [5, 22], figures: 2}, {name: Right, at: [18, 22], figures: 2}]\n"
     "- {name: Red, characters: [{name: Foe, at: [12, 2], weapon: rifle}]}\n",
     .commands = {"gather One", "move One north"}},

    // Ground of every sort, with a car, a wall to cross and a device to set off.
    {"sangin",
     "options: {hidden: no}\n"
     "limits: {rounds: 1}\n"
     "terrain:\n"
     "- {kind: wall, points: [[2, 19.5], [6, 19.5]]}\n"
     "- {kind: hedge, points: [[0, 12], [6, 12]]}\n"
     "- {kind: building, at: [10, 3], size: [4, 4]}\n"
     "- {kind: orchard, at: [18, 10], size: [8, 8]}\n"
     "sides:\n"
     "- name: Blue\n"
     "  edge: south\n"
     "  support: [{name: Overwatch, kind: sniper, missions: 1}]\n"
     "  transport: [{name: Car, kind: patrol_car, at: [18, 20]}]\n"
     "  devices: [{name: Charge, kind: roadside_bomb, at: [3, 10]}]\n"
     "  figures:\n"
     "  - {name: Scout, at: [4, 20], body: 20, radio: yes, trigger: yes}\n"
     "  - {name: Driver, aboard: Car, body: 17}\n"
     "- name: Red\n"
     "  edge: north\n"
     "  figures:\n"
     "  - {name: Above, at: [10, 4.5], storey: 1, body: 11, armour_kind: heavy_plates}\n"
     "  - {name: Beyond, at: [18, 4], body: 11, armour_kind: heavy_plates}\n"
     "  - {name: Lurker, at: [3, 11.5], body: 11, armour_kind: heavy_plates}\n",
     {"rules.terrain.hedge.height=2"},
     {"spot Above", "detonate Charge", "cross north", "drive north", "run east"}},
    // Dust, a sprained ankle, a panic, a booby trap and a twisted knee.
    {"sangin", DUEL, {FUMBLING, "rules.fumbles.die=4"}, {FUMBLE}},
    {"sangin", DUEL, {FUMBLING, "rules.fumbles.die=5"}, {FUMBLE, "run east"}},
    {"sangin", DUEL, {FUMBLING, "rules.fumbles.die=6"}, {FUMBLE}},
    {"sangin", DUEL, {FUMBLING, "rules.fumbles.die=10"}, {FUMBLE}},
    {"sangin", DUEL, {FUMBLING, "rules.fumbles.die=7", "rules.fumbles.rest=1"}, {FUMBLE, "kneel"}},
    // A medium wound that is dressed, and a serious one that is dragged off.
    {"sangin",
     AID_POST,
     {"rules.weapons.assault_rifle.damage=d2+4"},
     {"spot Patient", "shoot Patient", "end", "aid Patient"}},
    {"sangin",
     AID_POST,
     {"rules.weapons.assault_rifle.damage=d2+7"},
     {"spot Patient", "shoot Patient", "end", "drag Patient home"}},
    // A rocket with a friend behind it, and a sniper on call.
    {"sangin",
     "options: {hidden: no}\n"
     "limits: {rounds: 1}\n"
     "sides:\n"
     "- name: Blue\n"
     "  edge: south\n"
     "  support: [{name: Overwatch, kind: sniper, missions: 3}]\n"
     "  figures:\n"
     "  - {name: Caller, at: [12.5, 20], body: 20, radio: yes}\n"
     "  - {name: Gunner, at: [12, 18], body: 14, weapons: [rocket_launcher]}\n"
     "- {name: Red, edge: north, figures: [{name: Foe, at: [12, 4], body: 11}]}\n",
     {"rules.weapons.sniper_rifle.damage=d2"},
     {"spot Foe", "call Overwatch Foe", "end", "spot Foe", "shoot Foe"}},

    // A carrier that sticks on an objective, an assault, and a wall and a dyke to look over.
    {"vietnam",
     "limits: {turns: 4}\n"
     "terrain:\n"
     "- {name: Field, kind: paddy, at: [5, 18], size: [10, 12]}\n"
     "- {kind: wall, points: [[0, 8], [6, 8]]}\n"
     "- {kind: dyke, points: [[6, 8], [24, 8]]}\n"
     "objectives: [{site: Field}]\n"
     "sides:\n"
     "- name: Blue\n"
     "  army: american\n"
     "  edge: south\n"
     "  units:\n"
     "  - {name: Track, vehicle: carrier, at: [4, 20]}\n"
     "  - {name: Squad, men: 8, type: elite, at: [20, 13]}\n"
     "- name: Red\n"
     "  army: nva\n"
     "  edge: north\n"
     "  units:\n"
     "  - {name: Near, men: 8, weapon: rifle, type: elite, veteran: yes, at: [20, 11]}\n"
     "  - {name: Far, men: 3, at: [3, 4]}\n"
     "  - {name: Wide, men: 3, at: [14, 4]}\n",
     {"rules.vehicles.stick=6", "rules.reaction.veteran=20", "rules.assault.assault_rifle=50",
      "rules.terrain.dyke.height=2"},
     {"move Track east 1", "assault Squad Near", "move Track west 1"}},
    // Fire among civilians, and at a loaded truck.
    {"vietnam",
     "limits: {turns: 3}\n"
     "options: {civilians: yes, booby_traps: yes, victory_points: yes}\n"
     "terrain: [{kind: scrub, at: [6, 8], size: [6, 4]}]\n"
     "sides:\n"
     "- name: Blue\n"
     "  army: american\n"
     "  edge: south\n"
     "  units:\n"
     "  - {name: Squad, men: 20, type: elite, at: [6, 11]}\n"
     "  - {name: Tank, vehicle: tank, type: elite, at: [18, 14]}\n"
     "- name: Red\n"
     "  army: vc\n"
     "  edge: north\n"
     "  markers:\n"
     "  - {name: Farmers, kind: civilians, people: 6, at: [6, 8.5]}\n"
     "  - {name: Stakes, kind: trap, trap: stakes, at: [1, 1]}\n"
     "  units:\n"
     "  - {name: Cell, men: 2, weapon: unarmed, at: [8, 7]}\n"
     "  - {name: Truck, vehicle: truck, at: [18, 8]}\n"
     "  - {name: Riders, men: 6, aboard: Truck}\n",
     {"rules.civilians.wander=0", "rules.fire.unspotted=9"},
     {"fire Squad 6,8.5", "fire Tank Truck", "question Squad Farmers"}},

    // A search, and a tall hedge to look through.
    {"hedgerows",
     "terrain: [{kind: hedge, points: [[0, 12], [24, 12]]}, {kind: crops, at: [12, 6], size: [6, "
     "6]}]\n"
     "sides:\n"
     "- {name: Blue, edge: south, pieces: [{name: Able, type: rifle_squad, at: [12, 18]}]}\n"
     "- {name: Grey, edge: north, pieces: [{name: Dora, type: rifle_squad, at: [12, 6], hidden: "
     "yes}]}\n",
     {"rules.terrain.hedge.height=2"},
     {"search Able"}},
    {"barrows",
     "terrain: [{kind: hedge, points: [[0, 12], [24, 12]]}]\n"
     "sides:\n"
     "- {name: Ravens, edge: south, pieces: [{name: Bran, type: archer, at: [12, 16]}]}\n"
     "- {name: Wolves, edge: north, pieces: [{name: Ulf, type: archer, at: [12, 8]}]}\n",
     {"rules.terrain.hedge.height=2"},
     {"shoot Bran Ulf"}},

    // A district that is left to the guerrillas and their commander, but for two patrols.
    {"campaign",
     "district",
     {"limits.months=3", "sides.Company.units.First Platoon.vehicle=tank",
      "sides.Company.units.Scouts.vehicle=helicopter", "rules.incidents.table.minor_crime=1",
      "rules.incidents.table.stoning=2"},
     {"seat commander", "police First Kessa", "police Scouts Sella", "advance month", "send poor",
      "send average", "send good", "slip"}},
    // A quiet month, with patrols on tracks, two elections, and experience at the end of it.
    {"campaign",
     "district",
     {"limits.months=2", "reaction=30", "rules.month_end.experience_months=1",
      "rules.works.election_every=5",
      ("rules.patrol.table={nothing: 1, route_blocked: 2, tracks: 60, booby_trap: 61, sniper: 62, "
       "arms_cache: 63}")},
     {"patrol Scouts Oru", "election First Kessa", "advance month", "election First Kessa"}},
    // Every kind of incident as a small game, and many nights at the fire base.
    {"campaign",
     "district",
     {"limits.months=3", "options.small_games=yes", "battles=vietnam",
      ("rules.incidents.table={minor_crime: 1, stoning: 2, cell_attack: 10, sabotage: 20, "
       "road_ambush: 30, grenade: 40, sniper: 60, bomb: 70}"),
      "rules.night.table={nothing: 50, sniper: 51, light_mortar: 52, heavy_mortar: 53}",
      "rules.contact.heavy_weapons=[1, 2, 3, 4]"}},
    {0},
};
