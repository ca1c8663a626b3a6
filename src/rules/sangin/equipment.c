// From a scenario's vehicles and devices to pieces: checking them, pricing them and placing them.
#include "rules/sangin/chapters.h"
#include "skirmish/deployment.h"

static const Mover *build_wheels(const Game *game, Arena *arena) {
    const Values *rules = game->book.values;
    MoverPlan plan = {.clearance = rules->vehicles.across / 2};
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        const Ground *ground = &rules->terrain.at[kind];
        plan.going[kind].blocks = ground->impassable || ground->no_vehicles ||
                                  ground->kind.form == FORM_WALL ||
                                  ground->kind.form == FORM_BUILDING;
    }
    return mover_build(&game->table, &plan, arena);
}

// Returns whether it has riders, and all of them arrive later.
static bool check_riders(const Game *game, const Setting *setting, int vehicle,
                         const Binder *binder) {
    int index = vehicle - setting->vehicles.first;
    const Transport *transport = &setting->transport[index];
    int riders = 0;
    int later = 0;
    for (int figure = 0; figure < setting->figures; figure++) {
        const FigurePlan *plan = setting->profiles[figure].plan;
        if (plan->aboard != index) {
            continue;
        }
        if (piece_side(game, figure) != piece_side(game, vehicle)) {
            return bind_fault(binder, &plan->aboard, "%s belongs to the other side",
                              transport->plan->name);
        }
        if (plan->post.at.x != NONE || plan->elsewhere.count > 0) {
            return bind_fault(binder, &plan->aboard,
                              "%s starts aboard %s, and so takes no place of his own", plan->name,
                              transport->plan->name);
        }
        if (++riders > transport->kind->seats) {
            return bind_fault(binder, &plan->aboard, "%s has only %d %s", transport->plan->name,
                              transport->kind->seats,
                              plural(transport->kind->seats, "seat", "seats"));
        }
        later += game_unit_arrives_later(game, game->pieces.at[figure].unit);
        setting->profiles[figure].post = (Post){transport->start};
    }
    if (later > 0 && later < riders) {
        return bind_fault(binder, transport->plan,
                          "some riders of %s arrive later, and the rest do not",
                          transport->plan->name);
    }
    return later > 0;
}

static void add_vehicle(Game *game, Setting *setting, int side, const VehiclePlan *plan,
                        const Binder *binder) {
    const Values *rules = game->book.values;
    const ForcePlan *force = &((const BattlePlan *)game->scenario)->sides[side];
    Point start = plan->at.x != NONE ? plan->at
                                     : side_start(game, side, (int)(plan - force->transport.at),
                                                  force->transport.count);
    if (!mover_can_stand(setting->wheels, start)) {
        bind_fault(binder, plan, "%s cannot stand at %s, where no vehicle can go", plan->name,
                   spell_point(start).text);
    }
    if (game_name_is_taken(game, plan->name)) {
        bind_fault(binder, &plan->name, "the name '%s' is taken", plan->name);
    }
    int piece = game_add_piece(game, (Piece){.name = plan->name, .side = side, .unit = NONE});
    Transport *transport = &setting->transport[piece - setting->vehicles.first];
    *transport = (Transport){plan, &rules->vehicles.kinds.at[plan->kind], start};
    transport->comes_later = check_riders(game, setting, piece, binder);
    setting->force_points[side] += transport->kind->points;
}

void sangin_add_vehicles(Game *game, Setting *setting, const Binder *binder) {
    const ForcePlan *forces = ((const BattlePlan *)game->scenario)->sides;
    int count = forces[0].transport.count + forces[1].transport.count;
    setting->vehicles = (Span){game->pieces.count, game->pieces.count + count};
    setting->transport = ARENA_NEW(binder->arena, Transport, count);
    setting->wheels = count > 0 ? build_wheels(game, binder->arena) : NULL;
    for (int side = 0; side < SIDES; side++) {
        EACH (plan, forces[side].transport) {
            add_vehicle(game, setting, side, plan, binder);
        }
    }
}

void sangin_add_devices(Game *game, Setting *setting, const Binder *binder) {
    const Values *rules = game->book.values;
    const ForcePlan *forces = ((const BattlePlan *)game->scenario)->sides;
    for (int side = 0; side < SIDES; side++) {
        bool has_trigger = false;
        EACH (figure, forces[side].figures) {
            has_trigger |= figure->trigger;
        }
        EACH (plan, forces[side].devices) {
            const DeviceKind *kind = &rules->devices.kinds.at[plan->kind];
            setting->force_points[side] += kind->points;
            if (kind->set_off_by == BY_COMMAND && !has_trigger) {
                bind_warning(binder, plan, "nobody can set off %s: give a figure 'trigger: yes'",
                             plan->name);
            }
        }
    }
    traps_prepare(game, (const TrapPlans[]){forces[0].devices, forces[1].devices}, binder);
}
